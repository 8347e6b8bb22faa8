// The games, as every layer knows them. Their rules are in `engine/rules.ts`, off the page.
import type { GameDefinition, GameMessages } from './game.ts';
import type { GameName } from './move.ts';
import { soloDefinition } from './solo/definition.ts';
import { soloMessages } from './solo/messages/index.ts';
import { tilesDefinition } from './tiles/definition.ts';
import { tilesMessages } from './tiles/messages/index.ts';

export const GAMES: Record<GameName, GameDefinition> = {
  solo: soloDefinition,
  tiles: tilesDefinition,
};

export const GAME_MESSAGES = {
  solo: soloMessages,
  tiles: tilesMessages,
} satisfies Record<GameName, GameMessages<string>>;

type KeyOf<Messages> = Messages extends GameMessages<infer Key> ? Key : never;

export type GameMessageKey = KeyOf<(typeof GAME_MESSAGES)[GameName]>;

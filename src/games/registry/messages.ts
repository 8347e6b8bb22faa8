import type { GameMessages } from '../messages.ts';
import type { GameName } from '../move.ts';
import { soloMessages } from '../solo/messages/index.ts';
import { tilesMessages } from '../tiles/messages/index.ts';

export const GAME_MESSAGES = {
  solo: soloMessages,
  tiles: tilesMessages,
} satisfies Record<GameName, GameMessages<string>>;

type KeyOf<Messages> = Messages extends GameMessages<infer Key> ? Key : never;

export type GameMessageKey = KeyOf<(typeof GAME_MESSAGES)[GameName]>;

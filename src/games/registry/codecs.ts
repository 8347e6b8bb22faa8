import { jsonCodec, type MoveCodec } from '../codec.ts';
import type { GameName } from '../move.ts';
import { soloCodec } from '../solo/codec.ts';
import { tilesCodec } from '../tiles/codec.ts';

/** A game needs no line here: its own codec only makes its links shorter. */
const CODECS: Partial<Record<GameName, MoveCodec>> = { solo: soloCodec, tiles: tilesCodec };

export const codecOf = (game: GameName): MoveCodec => CODECS[game] ?? jsonCodec;

import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Game } from '../game.ts';
import { bestPlay } from './best.ts';
import { tilesDefinition } from './definition.ts';
import { forEachPlay, type Play } from './generator.ts';
import { tilesOf } from './judge.ts';
import { tilesLesson } from './lesson.ts';
import { mayExchange, tilesRules } from './rules.ts';
import type { TileOutcome, TilePosition } from './types.ts';
import type { TileMove } from '../move.ts';

/** The mean of this many games has a quarter of one game's luck. */
const OPENINGS = 16;

/** With no clock everyone lays the whole bag, and even blind play makes two thirds of par. */
const WHOLE_BAG_SHARES = [0, 6, 40, 84, 93, 100];

/** The best first plays of everyday words. Those that keep other tiles differ most, so go first. */
function openings({ board, rack, racks }: TilePosition, lexicon: Lexicon): TileMove[] {
  if (racks) return [];
  const plays: Play[] = [];
  forEachPlay(board, rack, { ...lexicon, ...lexicon.only('everyday') }, (points, placement) =>
    plays.push({ points, placement: placement() }),
  );
  const timesUsed = new Map<string, number>();
  return plays
    .sort((a, b) => b.points - a.points)
    .map(({ placement }) => {
      const tiles = tilesOf(placement, lexicon.letters).sort().join('');
      const repeats = timesUsed.get(tiles) ?? 0;
      timesUsed.set(tiles, repeats + 1);
      return { placement, repeats };
    })
    .sort((a, b) => a.repeats - b.repeats)
    .slice(0, OPENINGS)
    .map(({ placement }) => ({ placement }));
}

export const tilesGame: Game<TilePosition, TileOutcome> = {
  ...tilesDefinition,
  ...tilesRules,
  best({ board, rack, racks }, lexicon, advice) {
    // In the duplicate form only the top goes on the board, whatever the advice.
    const play = bestPlay(board, rack, lexicon, racks ? { words: 'everyday' } : advice);
    return play && { placement: play.placement };
  },
  pass(position) {
    if (position.racks) return { pass: true };
    return mayExchange(position) ? { exchange: position.rack } : undefined;
  },
  parSoFar: ({ racks }) => racks?.par ?? 0,
  openings,
  msPerMove: 45_000,
  rankShares: ({ racks }, limitMs) => (racks || limitMs ? undefined : WHOLE_BAG_SHARES),
  lesson: tilesLesson,
};

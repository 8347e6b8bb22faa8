// Stand-ins for readers, to try the ranks on. They are models, and were not fitted to people.
import { solo, tiles, type Lexicon, type Move, type State } from '../../src/engine/index.ts';
import { RULES } from '../../src/engine/rules.ts';
import type { Outcome } from '../../src/games/move.ts';
import type { Position } from '../../src/games/position.ts';
import { shuffled, type Random } from '../../src/games/random.ts';
import { freeCells, marksOf } from '../../src/games/solo/grid.ts';

export interface Player {
  name: string;
  /** Seconds a move, in each game. A player with no pace plays to the end. */
  pace?: { solo: number; tiles: number };
  /** How many moves of everyday words they notice, of which they take the best. */
  notices?: { solo: number; tiles: number };
  /** The longest word that they see. */
  longest?: number;
}

export const PLAYERS: Player[] = [
  { name: 'blind' },
  { name: 'newcomer', pace: { solo: 35, tiles: 75 }, notices: { solo: 1, tiles: 4 }, longest: 4 },
  { name: 'regular', pace: { solo: 19, tiles: 45 }, notices: { solo: 4, tiles: 30 }, longest: 6 },
  { name: 'expert', pace: { solo: 13, tiles: 35 }, notices: { solo: 60, tiles: 300 } },
];

/** Every move that scores or, for a blind Sóló player, any swap. */
function movesFor(
  { notices }: Player,
  position: Position,
  lexicon: Lexicon,
  random: Random,
): Move[] {
  if (position.game === 'tiles') {
    const plays = tiles.moves(position.board, RULES.tiles.rackOf?.(position) ?? '', lexicon);
    return plays.map(({ placement }) => ({ placement }));
  }
  if (notices) return solo.moves(position as State, lexicon);
  const [from, to] = shuffled(freeCells(marksOf(position as State)), random);
  return [{ from, to }];
}

function choose(
  player: Player,
  position: Position,
  lexicon: Lexicon,
  random: Random,
): Outcome | undefined {
  const game = RULES[position.game];
  const { notices, longest = Infinity } = player;
  const isSeen = ({ words }: Outcome): boolean =>
    words[0].text.length <= longest && words.every(({ text }) => lexicon.kind(text) === 'everyday');
  const noticed: Outcome[] = [];
  for (const move of shuffled(movesFor(player, position, lexicon, random), random)) {
    const outcome = game.play(position, move, lexicon) as Outcome;
    if (!notices) return outcome;
    if (isSeen(outcome) && noticed.push(outcome) === notices[game.id]) break;
  }
  const pass = game.pass?.(position);
  const [best] = noticed.sort((a, b) => b.points - a.points);
  return best ?? (pass && (game.play(position, pass, lexicon) as Outcome));
}

/** The score after each move of one game. */
export function playAs(
  player: Player,
  start: Position,
  limitMs: number | null,
  lexicon: Lexicon,
  random: Random,
): number[] {
  const game = RULES[start.game];
  const maxMoves =
    limitMs && player.pace ? Math.floor(limitMs / 1000 / player.pace[game.id]) : Infinity;
  const scores = [];
  for (let position = start; scores.length < maxMoves && !game.ending(position, lexicon);) {
    const outcome = choose(player, position, lexicon, random);
    if (!outcome) break;
    position = game.apply(position, outcome);
    scores.push(position.score);
  }
  return scores;
}

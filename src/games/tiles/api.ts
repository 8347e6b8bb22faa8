import { english } from '../../lexicon/alphabets/en.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Advice } from '../advice.ts';
import type { CellLetter, Refusal } from '../move.ts';
import { checkAdvice, checkLexicon, checkSeed, checkArgument } from '../arguments.ts';
import { bestPlay } from './best.ts';
import { forEachPlay, type Play } from './generator.ts';
import { judgePlacement, type Judgement } from './judge.ts';
import { BLANK, RACK_SIZE } from './layout.ts';
import { dealTiles } from './rules.ts';
import { CELLS, EMPTY } from './squares.ts';

/** Several times what the set's two blanks can give, and far short of running out of memory. */
const MAX_PLAYS = 500_000;

/** Letters have no special meaning in a pattern, and in brackets nor do `.` and `?`. */
const isMadeOf = (text: string, characters: string): boolean =>
  !new RegExp(`[^${characters}]`).test(text);

function checkGame(board: string, lexicon: Lexicon): void {
  checkLexicon(lexicon);
  const { upperCase, lowerCase } = lexicon.letters;
  checkArgument(
    typeof board === 'string' &&
      board.length === CELLS &&
      isMadeOf(board, EMPTY + upperCase + lowerCase),
    `The board must be 225 characters: "." for an empty square, one of ${upperCase} for a tile, or its small letter for a blank.`,
  );
}

const checkRack = (rack: string, { letters: { upperCase } }: Lexicon): void =>
  checkArgument(
    typeof rack === 'string' && rack.length <= RACK_SIZE && isMadeOf(rack, BLANK + upperCase),
    `The rack must be a string of at most 7 tiles: any of ${upperCase}, or "?" for a blank.`,
  );

/** The 100 tiles in the order that they are drawn, by default English. The first seven are the rack. */
function deal(seed: string): string;
function deal(seed: string, lexicon?: Lexicon): string;
function deal(seed: string, lexicon?: Lexicon | number): string {
  checkSeed(seed);
  // `seeds.map(tiles.deal)` passes an index, which is no dictionary.
  if (lexicon === undefined || typeof lexicon === 'number') {
    return dealTiles(seed, english);
  }
  checkLexicon(lexicon);
  return dealTiles(seed, lexicon.letters);
}

export const tiles = {
  deal,

  /** Scores a placement, or says what is wrong with it. Without a rack, any tiles will do. */
  judge(
    board: string,
    placement: CellLetter[],
    lexicon: Lexicon,
    rack?: string,
  ): Judgement | Refusal {
    checkGame(board, lexicon);
    if (rack !== undefined) checkRack(rack, lexicon);
    return judgePlacement(board, placement, lexicon, rack);
  },

  /** Each distinct legal placement once. */
  moves(board: string, rack: string, lexicon: Lexicon): Play[] {
    checkGame(board, lexicon);
    checkRack(rack, lexicon);
    const plays: Play[] = [];
    forEachPlay(board, rack, lexicon, (points, placement) => {
      if (plays.push({ placement: placement(), points }) > MAX_PLAYS) {
        throw new RangeError(`The rack ${rack} has over ${MAX_PLAYS} plays; use fewer blanks.`);
      }
    });
    return plays;
  },

  /** The play that scores most, of those whose words the advice allows. */
  bestMove(board: string, rack: string, lexicon: Lexicon, advice?: Advice): Play | undefined {
    checkGame(board, lexicon);
    checkRack(rack, lexicon);
    checkAdvice(advice);
    return bestPlay(board, rack, lexicon, advice);
  },
};

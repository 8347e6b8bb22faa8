import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { CellLetter, Refusal } from '../move.ts';
import { checkLexicon, checkSeed, demand } from '../arguments.ts';
import { bestPlay, forEachPlay, type Play } from './generator.ts';
import { judgePlacement, type Judgement } from './judge.ts';
import { tilesRules } from './rules.ts';

/** Several times what the set's two blanks can give, and far short of running out of memory. */
const MAX_PLAYS = 500_000;

function checkGame(board: string, lexicon: Lexicon): void {
  demand(
    typeof board === 'string' && /^[.A-Za-z]{225}$/.test(board),
    'The board must be 225 characters: "." for an empty square, A-Z for a tile, a-z for a blank.',
  );
  checkLexicon(lexicon);
  demand(lexicon.alphabet === 'en', 'Tile solitaire needs a dictionary in the English alphabet.');
}

const checkRack = (rack: string): void =>
  demand(
    typeof rack === 'string' && /^[?A-Z]{0,7}$/.test(rack),
    'The rack must be a string of at most 7 tiles: A-Z, or "?" for a blank.',
  );

export const tiles = {
  /** The 100 tiles in the order that they are drawn. The first seven are the rack. */
  deal(seed: string): string {
    checkSeed(seed);
    return tilesRules.deal(seed, { alphabet: 'en' });
  },

  /** Scores a placement, or says what is wrong with it. Without a rack, any tiles will do. */
  judge(
    board: string,
    placement: CellLetter[],
    lexicon: Lexicon,
    rack?: string,
  ): Judgement | Refusal {
    checkGame(board, lexicon);
    if (rack !== undefined) checkRack(rack);
    return judgePlacement(board, placement, lexicon, rack);
  },

  /** Each distinct legal placement once. */
  moves(board: string, rack: string, lexicon: Lexicon): Play[] {
    checkGame(board, lexicon);
    checkRack(rack);
    const plays: Play[] = [];
    forEachPlay(board, rack, lexicon, (points, placement) => {
      if (plays.push({ placement: placement(), points }) > MAX_PLAYS) {
        throw new RangeError(`The rack ${rack} has over ${MAX_PLAYS} plays; use fewer blanks.`);
      }
    });
    return plays;
  },

  /** The play that scores most, if there is any. */
  bestMove(board: string, rack: string, lexicon: Lexicon): Play | undefined {
    checkGame(board, lexicon);
    checkRack(rack);
    return bestPlay(board, rack, lexicon);
  },
};

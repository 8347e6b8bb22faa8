import type { Lexicon } from '../../lexicon/lexicon.ts';
import { isAdvisable, type Advice } from '../advice.ts';
import type { CellLetter } from '../move.ts';
import { forEachPlay, type Play } from './generator.ts';
import { judgePlacement } from './judge.ts';

/** The play that scores most, of those whose words the advice allows; of equals, the first found. */
export function bestPlay(
  board: string,
  rack: string,
  lexicon: Lexicon,
  advice?: Advice,
): Play | undefined {
  function followsAdvice(placement: CellLetter[]): boolean {
    const judgement = judgePlacement(board, placement, lexicon);
    return (
      'words' in judgement &&
      judgement.words.every(({ text }) => isAdvisable(text, lexicon, advice))
    );
  }

  let best: Play | undefined;
  forEachPlay(board, rack, lexicon, (points, placement) => {
    if (best && points <= best.points) return;
    if (!advice || followsAdvice(placement())) best = { placement: placement(), points };
  });
  return best;
}

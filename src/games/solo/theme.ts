// Finds moves that score an editor's theme words.
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { isAdvisable, type Advice } from '../advice.ts';
import type { Search } from '../search.ts';
import { leavesOffence, textsOf } from './advice.ts';
import { scoringSwaps, stuckCellOf, type FoundSwap } from './swaps.ts';
import { playSwap, type Variation } from './variation.ts';

/** A composed board needs about one for each word. The limit is for boards made by hand. */
const MAX_BOARDS = 80;

export interface ThemeResult {
  variation: Variation;
  /** The theme words that it does not score. */
  missing: string[];
}

interface Option {
  swap: FoundSwap;
  texts: string[];
  /** Lower is better. */
  drawback: number;
}

/** Each swap that scores a missing word, and no coarse one beside it, the best first. */
function listOptions(
  { variation, missing }: ThemeResult,
  lexicon: Lexicon,
  advice?: Advice,
): Option[] {
  const options: Option[] = [];
  for (const swap of scoringSwaps(variation, lexicon)) {
    const texts = textsOf(variation, swap, lexicon);
    const others = texts.filter((text) => !missing.includes(text));
    if (others.length === texts.length) continue;
    if (others.some((text) => lexicon.kind(text) === 'coarse')) continue;
    const drawback =
      (leavesOffence(variation, swap, lexicon) ? 4 : 0) +
      (others.every((text) => isAdvisable(text, lexicon, advice)) ? 0 : 2) +
      (stuckCellOf(swap) < 0 ? 0 : 1);
    options.push({ swap, texts, drawback });
  }
  return options.sort((a, b) => a.drawback - b.drawback);
}

/** Scores as many theme words as it can, of whatever kind, and says how many boards it tried. */
export function* scoreTheme(
  start: Variation,
  theme: string[],
  lexicon: Lexicon,
  advice?: Advice,
): Search<ThemeResult & { boards: number }> {
  let best: ThemeResult = { variation: start, missing: theme };
  let boards = 0;

  function* explore(here: ThemeResult): Search<void> {
    if (here.missing.length < best.missing.length) best = here;
    if (!best.missing.length || boards >= MAX_BOARDS) return;
    boards++;
    yield 0;
    const options = listOptions(here, lexicon, advice);
    const byWord = here.missing
      .map((word) => options.filter(({ texts }) => texts.includes(word)))
      .filter((ways) => ways.length);
    const outOfReach = here.missing.length - byWord.length;
    // The word with the fewest ways to score goes first, before another move spoils them.
    const [ways = []] = byWord.sort((a, b) => a.length - b.length);
    for (const { swap, texts } of ways) {
      if (outOfReach >= best.missing.length) return;
      const missing = here.missing.filter((word) => !texts.includes(word));
      yield* explore({ variation: playSwap(here.variation, swap), missing });
    }
  }

  yield* explore(best);
  return { ...best, boards };
}

import type { WordLists } from '../word-lists.ts';
import { infer, type Inference } from './infer.ts';
import { readLabels } from './labels.ts';
import { everydayFilter, findOffences } from './marks.ts';
import { selectWords } from './select.ts';
import { readSources, type Sources } from './sources.ts';

/** The Icelandic words of 2 to 15 letters, in lower case and sorted. */
export function icelandicWords(
  sources: Sources = readSources(),
  inference: Inference = infer(sources),
): WordLists {
  const labels = readLabels();
  const selection = selectWords(sources, inference, labels);
  const offences = findOffences(selection);
  const isEveryday = everydayFilter(sources, selection, labels);
  const words = [...selection.words].filter((word) => offences.get(word) !== 'slur').sort();
  return {
    words,
    everyday: words.filter((word) => !offences.has(word) && isEveryday(word)),
    coarse: words.filter((word) => offences.get(word) === 'coarse'),
    obscene: words.filter((word) => offences.get(word) === 'obscene'),
  };
}

import { KINDS } from '../../lexicon/mark-coding.ts';
import type { Command } from '../command.ts';
import { openLexicon } from '../input/lexicon-file.ts';
import { counted, print, report } from '../terminal.ts';

const WORDS_PER_WRITE = 8192;

export const listCommand: Command = {
  name: 'lexicon list',
  takes: 'FILE.lex',
  summary: "Print a dictionary's words, one a line",
  details: `
The words are in capitals, in the alphabet's order. Give is, en, nb, is-tiles or nb-tiles
for a shipped dictionary.`,
  options: {
    kind: { value: KINDS.join('|'), help: 'Print only the words of one kind' },
    uncounted: { help: "Print only the words that Sóló doesn't count" },
  },
  async run(args) {
    const kind = args.choice('kind', KINDS);
    const lexicon = await openLexicon(args.only('dictionary'));
    const isWanted = (word: string): boolean =>
      (!kind || lexicon.kind(word) === kind) &&
      !(args.has('uncounted') && lexicon.countsInSolo(word));
    let batch: string[] = [];
    for (const word of lexicon.words()) {
      if (isWanted(word)) batch.push(word);
      if (batch.length < WORDS_PER_WRITE) continue;
      if (!(await print(batch))) return true;
      batch = [];
    }
    if (await print(batch)) {
      const { name, alphabet, edition, size } = lexicon;
      report([`${counted(size, 'word')} in "${name}" (alphabet ${alphabet}, edition ${edition})`]);
    }
    return true;
  },
};

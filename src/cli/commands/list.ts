import type { Command } from '../command.ts';
import { openLexicon } from '../input/lexicon-file.ts';
import { counted, print, report } from '../terminal.ts';

const WORDS_PER_WRITE = 8192;

export const listCommand: Command = {
  name: 'lexicon list',
  takes: 'FILE.lex',
  summary: "Print a dictionary's words, one a line",
  details: `
The words are in capitals, in the alphabet's order. Give is or en for a shipped dictionary.`,
  options: {},
  async run(args) {
    const lexicon = await openLexicon(args.only('dictionary'));
    let batch: string[] = [];
    for (const word of lexicon.words()) {
      if (batch.push(word) < WORDS_PER_WRITE) continue;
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

import { toLetters } from '../../lexicon/alphabets/alphabet.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../errors.ts';
import { openLexicon } from '../input/lexicon-file.ts';
import { print, report } from '../terminal.ts';

export const checkCommand: Command = {
  name: 'lexicon check',
  takes: 'FILE.lex WORD...',
  summary: 'Say whether words are in a dictionary',
  details: `
Exits with 1 if any is missing. Give is, en, nb, is-tiles or nb-tiles for a
shipped dictionary.

Example:
  solo-game lexicon check is hestur köttur`,
  options: { kinds: { help: "Print each word's kind in place of yes" } },
  async run(args) {
    const [path, ...given] = args.positionals;
    if (!given.length) throw new UsageError('Name a dictionary and at least one word.');
    const lexicon = await openLexicon(path);
    const words = given.map((word) => toLetters(word.trim(), lexicon.letters));
    const answer = (word: string): string | undefined =>
      args.has('kinds') ? lexicon.kind(word) : 'yes';
    await print(words.map((word) => `${word}: ${lexicon.has(word) ? answer(word) : 'no'}`));
    const uncounted = words.filter((word) => lexicon.has(word) && !lexicon.countsInSolo(word));
    if (uncounted.length) report([`Sóló doesn't count ${uncounted.join(', ')}.`]);
    return words.every((word) => lexicon.has(word));
  },
};

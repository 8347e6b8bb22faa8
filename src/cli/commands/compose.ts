import { calendarOf } from '../../common/dates.ts';
import { solo } from '../../engine/index.ts';
import { readWords } from '../../records/specials.ts';
import type { Arguments, Command } from '../command.ts';
import { InputError, UsageError } from '../errors.ts';
import { lexiconPathFor, openLexicon } from '../input/lexicon-file.ts';
import { readDate } from '../solve/deals.ts';
import { jsonLines, print, report } from '../terminal.ts';

async function run(args: Arguments): Promise<boolean> {
  const date = readDate(args.text('date') ?? calendarOf()(Date.now()), 'date');
  const lexicon = await openLexicon(lexiconPathFor('solo', args.text('lexicon')));
  const words = readWords(args.positionals.join(' '), lexicon.letters);
  if (!words.length) throw new UsageError('Name the theme words.');

  const board = solo.compose(words, lexicon, args.text('seed'));
  if ('refused' in board) throw new InputError(board.refused);
  const coarse = words.filter((word) => lexicon.kind(word) === 'coarse');
  if (coarse.length) report([`The dictionary marks as coarse: ${coarse.join(', ')}.`]);
  const title = args.text('title')?.trim() ?? '';
  await print(jsonLines({ [date]: { title, letters: board.letters, words } }));
  return true;
}

export const composeCommand: Command = {
  name: 'compose',
  takes: 'WORD... [OPTIONS]',
  summary: 'Make a special Sóló board from theme words',
  details: `
Prints a specials file. On its board each word is one swap away, and all can be scored in
one game.

Example:
  solo-game compose snow sledge frost --lexicon en --date 2027-12-24 --title Winter`,
  options: {
    lexicon: { value: 'FILE.lex', help: 'A dictionary, or is, en or nb (default: is)' },
    date: { value: 'DATE', help: 'The date of the special, as YYYY-MM-DD (default: today)' },
    title: { value: 'TEXT', help: 'The title that readers see' },
    seed: { value: 'TEXT', help: 'Any text, to get another board for the same words' },
  },
  run,
};

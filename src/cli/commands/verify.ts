import { verify, type GameRecord, type Lexicon, type Verification } from '../../engine/index.ts';
import { isRecord } from '../../records/record-shape.ts';
import type { Arguments, Command } from '../command.ts';
import { InputError, withFile } from '../errors.ts';
import { lexiconPathFor, openLexicon, SHIPPED } from '../input/lexicon-file.ts';
import { ENCODING_OPTION } from '../input/text.ts';
import { counted, figure, print, progress, quote, report } from '../terminal.ts';
import { readGames, type FileGame } from '../verify/games-file.ts';
import { contradictionIn, unwrap } from '../verify/wrappers.ts';

const failed = (reason: string): Verification => ({ ok: false, reason });

const opened = new Map<string, Lexicon>();

/** Judges by the given dictionaries, or with none by the shipped one that the record names. */
async function verifyRecord(record: unknown, given: string[]): Promise<Verification> {
  // Any dictionary will do for `verify` to say what a malformed record lacks.
  const [game, name] = isRecord(record) ? [record.game, record.lexicon.name] : ['solo', 'en'];
  if (!given.length && !SHIPPED.includes(name)) {
    return failed(`It was played with the dictionary ${quote(name)}. Give that with --lexicon.`);
  }
  const lexicons: Lexicon[] = [];
  for (const each of given.length ? given : [name]) {
    const path = lexiconPathFor(game as GameRecord['game'], each);
    const lexicon = opened.get(path) ?? (await openLexicon(path));
    opened.set(path, lexicon);
    lexicons.push(lexicon);
  }
  return verify(record, lexicons);
}

async function verifyGame(
  { value, repeatedKey }: FileGame,
  given: string[],
): Promise<Verification> {
  if (repeatedKey !== undefined) {
    return failed(`It is ambiguous: it has the key ${quote(repeatedKey)} twice.`);
  }
  const game = unwrap(value);
  if ('reason' in game) return failed(game.reason);
  const result = await verifyRecord(game.record, given);
  const contradiction = result.ok && contradictionIn(game.wrappers, game.record as GameRecord);
  return contradiction ? failed(contradiction) : result;
}

async function run(args: Arguments): Promise<boolean> {
  const path = args.only('file of the record');
  const games = await withFile(path, async () => {
    const found = await readGames(path, args.text('encoding'));
    if (!found.length) throw new InputError('it holds no games');
    return found;
  });
  const verdicts: string[] = [];
  let passed = 0;
  for (const game of games) {
    const result = await verifyGame(game, args.all('lexicon'));
    const label = games.length > 1 ? `Game ${verdicts.length + 1}: ` : '';
    verdicts.push(label + (result.ok ? `ok, score ${result.score}` : `failed. ${result.reason}`));
    if (result.ok) passed++;
    progress(`Verified ${verdicts.length} of ${games.length}`);
  }
  await print(verdicts);
  if (games.length > 1) report([`${figure(passed)} of ${counted(games.length, 'game')} passed.`]);
  return passed === games.length;
}

export const verifyCommand: Command = {
  name: 'verify',
  takes: 'RECORD.json [--lexicon FILE.lex]...',
  summary: "Replay a game's record and check its score",
  details: `
The file holds a record, the detail of a solo-end event, a list of either, or an exported
history. Give - for standard input. Exits with 1 if any record fails.

A record that passes is a legal game with that score. It does not prove that a person
made the moves, or when.`,
  options: {
    lexicon: {
      value: 'FILE.lex',
      repeats: true,
      help: 'A dictionary or edition to judge by (default: the shipped one that the record names)',
    },
    encoding: ENCODING_OPTION,
  },
  run,
};

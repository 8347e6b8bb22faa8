import { verify, type GameRecord, type Lexicon, type Verification } from '../../engine/index.ts';
import { GAMES } from '../../games/registry/definitions.ts';
import { isRecord } from '../../records/record-shape.ts';
import type { Arguments, Command } from '../command.ts';
import { InputError, withFile } from '../errors.ts';
import type { JsonValue } from '../input/json.ts';
import { isShipped, openLexicon, resolveInput, shippedPath } from '../input/lexicon-file.ts';
import { counted, figure, print, progress, quote, report } from '../terminal.ts';
import { gamesIn } from '../verify/games-file.ts';
import { contradictionIn, unwrap } from '../verify/wrappers.ts';

type Judge = (record: unknown) => Promise<Verification>;

const failed = (reason: string): Verification => ({ ok: false, reason });

/** Judges by the given dictionaries, or with none by the shipped one that each record names. */
async function judgeBy(paths: string[]): Promise<Judge> {
  const shippedNames = paths.filter((path) => isShipped(path) && resolveInput(path) !== path);
  const files: Lexicon[] = [];
  for (const path of paths) if (!shippedNames.includes(path)) files.push(await openLexicon(path));

  const opened = new Map<string, Promise<Lexicon>>();
  function openShipped(file: string): Promise<Lexicon> {
    const lexicon = opened.get(file) ?? openLexicon(shippedPath(file));
    opened.set(file, lexicon);
    return lexicon;
  }

  return async (record) => {
    // Any dictionary will do for `verify` to say what a malformed record lacks.
    if (!isRecord(record)) return verify(record, files[0] ?? (await openShipped('en')));
    const { name } = record.lexicon;
    if (!paths.length && !isShipped(name)) {
      return failed(`It was played with the dictionary ${quote(name)}. Give that with --lexicon.`);
    }
    const names = paths.length ? shippedNames : [name];
    const shipped = names.map((name) => openShipped(GAMES[record.game].lexiconFile(name)));
    return verify(record, [...files, ...(await Promise.all(shipped))]);
  };
}

async function judgeGame({ value, repeatedKey }: JsonValue, judge: Judge): Promise<Verification> {
  if (repeatedKey !== undefined) {
    return failed(`It is ambiguous: it has the key ${quote(repeatedKey)} twice.`);
  }
  const game = unwrap(value);
  if ('reason' in game) return failed(game.reason);
  const result = await judge(game.record);
  const contradiction = result.ok && contradictionIn(game.wrappers, game.record as GameRecord);
  return contradiction ? failed(contradiction) : result;
}

async function run(args: Arguments): Promise<boolean> {
  const path = args.only('file of the record');
  const judge = await judgeBy(args.all('lexicon'));
  const verdicts: string[] = [];
  let passed = 0;
  await withFile(path, async () => {
    for await (const game of gamesIn(path)) {
      const result = await judgeGame(game, judge);
      const verdict = result.ok ? `ok, score ${result.score}` : `failed. ${result.reason}`;
      // A copy, because a reason that quotes part of a long string would keep all of it in memory.
      verdicts.push(Buffer.from(verdict).toString());
      if (result.ok) passed++;
      if (verdicts.length % 100 === 0) progress(`Verified ${figure(verdicts.length)} games`);
    }
    if (!verdicts.length) throw new InputError('it holds no games');
  });

  if (verdicts.length === 1) {
    await print(verdicts);
  } else {
    await print(verdicts.map((verdict, index) => `Game ${index + 1}: ${verdict}`));
    report([`${figure(passed)} of ${counted(verdicts.length, 'game')} passed.`]);
  }
  return passed === verdicts.length;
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
  },
  run,
};

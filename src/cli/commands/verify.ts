import { verify, type GameRecord, type Lexicon, type Verification } from '../../engine/index.ts';
import { HISTORY_FORMAT, HISTORY_VERSION } from '../../records/history-file.ts';
import type { Arguments, Command } from '../command.ts';
import { InputError, withFile } from '../errors.ts';
import { readJson } from '../input/json.ts';
import { isShipped, openLexicon, shippedPath } from '../input/lexicon-file.ts';
import { counted, figure, print, progress, quote, report } from '../terminal.ts';

const MAX_GAMES = 200_000;

type Fields = Record<string, unknown>;

/** The games in a file: a record, a `solo-end` detail or message, a list, or an exported history. */
function gamesIn(json: unknown): unknown[] {
  const { format, version, games, detail } = (json ?? {}) as Fields;
  if (format === HISTORY_FORMAT) {
    if (typeof version === 'number' && version > HISTORY_VERSION) {
      throw new InputError('this history is from a newer release of solo-game');
    }
    if (version !== HISTORY_VERSION || !Array.isArray(games)) {
      throw new InputError('this history has lost its "version" or its "games"');
    }
    return games;
  }
  return Array.isArray(json) ? json : [detail ?? json];
}

type Judge = (record: unknown) => Promise<Verification>;

/** An event's detail has a score of its own beside the record's, and a host may rely on either. */
async function judgeGame(game: unknown, judge: Judge): Promise<Verification> {
  const { record = game, score } = (game ?? {}) as Fields;
  const result = await judge(record);
  if (!result.ok || score === undefined || score === result.score) return result;
  const claimed = quote(JSON.stringify(score));
  return {
    ok: false,
    reason: `The event's score is ${claimed}, but its record makes ${result.score}.`,
  };
}

/** Judges each record by the given dictionary, or else by the shipped one that it names. */
function judgeWith(given?: Lexicon): Judge {
  const shipped = new Map<string, Lexicon>();
  return async (record) => {
    if (record === null)
      return { ok: false, reason: 'There is no record: a cancelled game has none.' };
    if (given) return verify(record, given);
    const named: unknown = (record as Partial<GameRecord>).lexicon?.name;
    // Any dictionary will do for `verify` to say what a malformed record lacks.
    const name = typeof named === 'string' ? named : 'en';
    if (!isShipped(name)) {
      const reason = `It was played with the dictionary ${quote(name)}. Give that with --lexicon.`;
      return { ok: false, reason };
    }
    if (!shipped.has(name)) shipped.set(name, await openLexicon(shippedPath(name)));
    return verify(record, shipped.get(name)!);
  };
}

async function run(args: Arguments): Promise<boolean> {
  const path = args.only('file of the record');
  const games = await withFile(path, async () => {
    const found = gamesIn(await readJson(path));
    if (!found.length) throw new InputError('it holds no games');
    if (found.length > MAX_GAMES) {
      throw new InputError(`it holds more than the limit of ${figure(MAX_GAMES)} games`);
    }
    return found;
  });
  const lexiconPath = args.text('lexicon');
  const judge = judgeWith(lexiconPath === undefined ? undefined : await openLexicon(lexiconPath));

  const verdicts: string[] = [];
  let passed = 0;
  for (const [index, game] of games.entries()) {
    const result = await judgeGame(game, judge);
    const verdict = result.ok ? `ok, score ${result.score}` : `failed. ${result.reason}`;
    verdicts.push(games.length > 1 ? `Game ${index + 1}: ${verdict}` : verdict);
    if (result.ok) passed++;
    progress(`Verified ${figure(index + 1)} of ${counted(games.length, 'game')}`);
  }
  await print(verdicts);
  if (games.length > 1) report([`${figure(passed)} of ${counted(games.length, 'game')} passed.`]);
  return passed === games.length;
}

export const verifyCommand: Command = {
  name: 'verify',
  takes: 'RECORD.json [--lexicon FILE.lex]',
  summary: "Replay a game's record and check its score",
  details: `
The file holds a record, the detail of a solo-end event, a list of either, or an exported
history. Give - for standard input. Exits with 1 if any record fails.

A record that passes is a legal game with that score. It does not prove that a person
made the moves, or when.`,
  options: {
    lexicon: {
      value: 'FILE.lex',
      help: 'The dictionary to judge by (default: the shipped one that the record names)',
    },
  },
  run,
};

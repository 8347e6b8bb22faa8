// Reads which deals `solve` is asked for.
import { addDays, isDate } from '../../common/dates.ts';
import { dailySeed } from '../../engine/seeds.ts';
import type { Mode } from '../../games/mode.ts';
import type { GameName } from '../../games/move.ts';
import { GAMES } from '../../games/registry.ts';
import { RULES } from '../../engine/rules.ts';
import { specialsMessages } from '../../i18n/messages/specials.ts';
import { addMessages, causeText, translator } from '../../i18n/translator.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { seriesName, type Deal } from '../../records/record.ts';
import {
  checkSpecials,
  Fault,
  findStrayKey,
  MAX_SPECIALS_MB,
  parseSpecials,
  readBoard,
  type SpecialsFile,
} from '../../records/specials.ts';
import type { Arguments } from '../command.ts';
import { InputError, UsageError, withFile } from '../errors.ts';
import { collect } from '../input/chunks.ts';
import { openSource } from '../input/source.ts';
import { quote } from '../terminal.ts';

export type AskedDeal = Omit<Deal, 'id'> & Pick<Mode, 'racks'>;

const MAX_DAYS = 366;

/** Refuses arguments that name no deal, or two, or that the game has no use for. */
export function checkDealOptions(args: Arguments, game: GameName): void {
  const sources = ['daily', 'seed', 'letters'].filter((name) => args.has(name));
  if (args.positionals.length || sources.length !== 1 || !args.text(sources[0])?.trim()) {
    throw new UsageError('Give either --daily DATE or --seed TEXT or --letters TEXT.');
  }
  for (const name of ['series', 'specials'].filter((option) => args.has(option))) {
    if (!args.has('daily')) throw new UsageError(`--${name} goes with --daily.`);
    if (!args.text(name)?.trim()) throw new UsageError(`--${name} cannot be empty.`);
  }
  if (args.has('racks') && !GAMES[game].maxRacks) {
    throw new UsageError(`--racks does not go with --game ${game}.`);
  }
  if (args.has('racks') && args.has('words')) {
    throw new UsageError('--words does not go with --racks: a top is of everyday words.');
  }
  const setsLetters = ['letters', 'specials'].find((name) => args.has(name));
  if (setsLetters && !GAMES[game].takesLetters) {
    throw new UsageError(`--${setsLetters} does not go with --game ${game}.`);
  }
}

export function readDate(text: string, option: string): string {
  const date = text.trim();
  if (isDate(date)) return date;
  throw new UsageError(`--${option} takes a date such as 2027-01-31, not ${quote(text)}.`);
}

export const isRange = (args: Arguments): boolean => args.text('daily')?.includes('..') ?? false;

function readDates(range: string): string[] {
  const [, from, to = from] = /^(.*?)(?:\.\.(.*))?$/s.exec(range) ?? [];
  const dates = [readDate(from, 'daily')];
  const last = readDate(to, 'daily');
  if (last < dates[0]) throw new UsageError(`--daily ends on ${last}, before it begins.`);
  while (dates[dates.length - 1] !== last) {
    if (dates.length === MAX_DAYS) throw new UsageError(`--daily takes at most ${MAX_DAYS} days.`);
    dates.push(addDays(dates[0], dates.length));
  }
  return dates;
}

export function describe(fault: Fault): string {
  addMessages(specialsMessages);
  return causeText(translator('en'), fault);
}

async function readSpecialsFile(path: string): Promise<SpecialsFile | Fault> {
  const limit = MAX_SPECIALS_MB * 1e6;
  const { chunks } = await openSource(path, limit);
  return parseSpecials(await collect(chunks, limit));
}

/** Where the widget would fall back on the ordinary daily, the command stops and says why. */
async function readSpecials(
  path: string,
  dates: string[],
  lexicon: Lexicon,
  cellCount: number,
): Promise<Map<string, AskedDeal>> {
  const file = await readSpecialsFile(path);
  if (file instanceof Fault) throw new InputError(describe(file));
  const checked = checkSpecials(file, lexicon.letters, cellCount);
  const strayKey = findStrayKey(file);
  const specials = new Map<string, AskedDeal>();
  for (const date of dates) {
    const found = checked.get(date) ?? strayKey;
    if (found instanceof Fault) throw new InputError(`${date}: ${describe(found)}`);
    if (found) specials.set(date, found);
  }
  return specials;
}

export async function readDeals(
  args: Arguments,
  game: GameName,
  lexicon: Lexicon,
): Promise<AskedDeal[]> {
  const cellCount = GAMES[game].side ** 2;
  const racks = args.wholeNumber('racks', GAMES[game].maxRacks ?? 0);
  const dealFrom = (seed: string): AskedDeal => ({
    seed,
    racks,
    letters: RULES[game].deal(seed, lexicon, { racks }),
  });
  const [seed, letters, daily = '', path] = ['seed', 'letters', 'daily', 'specials'].map((name) =>
    args.text(name),
  );
  if (seed) return [dealFrom(seed.trim())];
  if (letters) {
    const board = readBoard(letters, lexicon.letters, cellCount);
    if (typeof board !== 'string') throw new UsageError(`--letters: ${describe(board)}`);
    return [{ letters: board }];
  }
  const dates = readDates(daily);
  const series = seriesName(args.text('series') ?? '') || undefined;
  const specials = path
    ? await withFile(path, () => readSpecials(path, dates, lexicon, cellCount))
    : undefined;
  return dates.map((date) => ({
    date,
    series,
    ...(specials?.get(date) ?? dealFrom(dailySeed(date, series))),
  }));
}

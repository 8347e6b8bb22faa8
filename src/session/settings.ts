import { toLetters, type LexiconIdentity } from '../alphabets/alphabet.ts';
import { ALPHABETS } from '../alphabets/built-in.ts';
import { calendarOf, isDate } from '../calendar/dates.ts';
import { Failure } from '../errors/failure.ts';
import type { GameName } from '../games/move.ts';
import type { Mode } from '../games/mode.ts';

/** The attributes of `<solo-game>` that decide which game it plays, read and checked. */
export interface Settings {
  game: GameName;
  /** `is`, `en` or a URL. */
  lexicon: string;
  seed?: string;
  /** A date, or empty for today's. */
  daily?: string;
  letters?: string;
  timeZone?: string;
  /** What the start screen offers; the first is the default. */
  modes: Mode[];
  workerUrl?: string;
}

/** An attribute's value without surrounding spaces, or undefined if it isn't set. */
export type Attributes = (name: string) => string | undefined;

const MAX_SECONDS = 86_400;
const MAX_TARGET = 9999;

const timed = (minutes: number): Mode => ({ limitMs: minutes * 60_000, target: null });
const race = (target: number): Mode => ({ limitMs: null, target });
const UNTIMED: Mode = { limitMs: null, target: null };
const MODES = {
  solo: [timed(5), UNTIMED],
  tiles: [UNTIMED, ...[5, 15, 25].map(timed), ...[100, 250, 500].map(race)],
};

const badValue = (name: string, takes: string): Failure =>
  new Failure('bad-attribute', name, takes);

function isTimeZone(name: string): boolean {
  try {
    return !!calendarOf(name);
  } catch {
    return false;
  }
}

/** Throws a `Failure` that names the first attribute at fault. */
export function readSettings(attribute: Attributes): Settings {
  function checked(
    name: string,
    takes: string,
    accepts: (value: string) => boolean,
  ): string | undefined {
    const value = attribute(name)?.toLowerCase();
    if (value === undefined || accepts(value)) return value;
    throw badValue(name, takes);
  }
  const choice = (name: string, ...choices: string[]): string | undefined =>
    checked(name, choices.join(' | '), (value) => !value || choices.includes(value));
  const upTo = (most: number, pattern: RegExp, value: string): boolean =>
    pattern.test(value) && +value > 0 && +value <= most;

  const game = (choice('game', 'solo', 'tiles') || 'solo') as GameName;
  choice('theme', 'light', 'dark', 'auto');
  const daily = checked('daily', '"" | YYYY-MM-DD', (value) => !value || isDate(value));
  const timeZone = checked('time-zone', 'IANA: Atlantic/Reykjavik, Europe/Oslo …', isTimeZone);
  const limit = checked(
    'time-limit',
    `1–${MAX_SECONDS} (s) | none`,
    (value) => value === 'none' || upTo(MAX_SECONDS, /^\d+(\.\d{1,3})?$/, value),
  );
  const target = checked('target', `1–${MAX_TARGET}`, (value) => upTo(MAX_TARGET, /^\d+$/, value));
  const seed = attribute('seed') || undefined;
  const lettersAsWritten = attribute('letters');
  const letters = lettersAsWritten && toLetters(lettersAsWritten.replace(/\s/g, ''));

  const given = { seed, daily, letters };
  const deals = Object.entries(given).flatMap(([name, value]) => (value === undefined ? [] : name));
  if (deals.length > 1) throw new Failure('attribute-conflict', deals.join(' + '));
  const foreign = game === 'solo' ? target && 'target' : letters !== undefined && 'letters';
  if (foreign) throw new Failure('attribute-conflict', `${foreign} + game="${game}"`);

  const lexicon = attribute('lexicon') || (game === 'solo' ? 'is' : 'en');
  const shipped = /^(is|en)$/i.test(lexicon);
  if (!shipped && !/[./:]/.test(lexicon)) throw badValue('lexicon', 'is | en | URL');

  const fixed: Mode = {
    limitMs: Math.round(Number(limit) * 1000) || null,
    target: Number(target) || null,
  };
  return {
    game,
    lexicon: shipped ? lexicon.toLowerCase() : lexicon,
    ...given,
    timeZone,
    modes: limit || target ? [fixed] : MODES[game],
    workerUrl: attribute('worker-url'),
  };
}

/** The checks that have to wait for the dictionary. */
export function checkAlphabet({ game, letters }: Settings, lexicon: LexiconIdentity): void {
  if (game === 'tiles' && lexicon.alphabet !== 'en') {
    throw badValue('lexicon', 'en | URL, A–Z (game="tiles")');
  }
  const letter = `[${ALPHABETS[lexicon.alphabet].upperCase}]`;
  if (letters !== undefined && !new RegExp(`^${letter}{100}$`).test(letters)) {
    throw badValue('letters', `100 × ${letter}`);
  }
}

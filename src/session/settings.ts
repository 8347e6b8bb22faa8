import { toLetters, type Alphabet } from '../lexicon/alphabets/alphabet.ts';
import { calendarOf, isDate } from '../common/dates.ts';
import { Failure } from '../common/failure.ts';
import type { GameDefinition } from '../games/game.ts';
import type { Mode } from '../games/mode.ts';
import type { GameName } from '../games/move.ts';
import { GAMES } from '../games/registry.ts';
import { seriesName } from '../records/record.ts';

/** The attributes that decide which game a widget plays. A change to one opens the game anew. */
export interface Settings {
  game: GameName;
  /** A shipped dictionary's name, or a URL. */
  lexicon: string;
  seed?: string;
  /** A date, `yesterday`, or empty for today's. */
  daily?: string;
  series?: string;
  /** The URL of a specials file, or its JSON. */
  specials?: string;
  /** The address of a score server. */
  scores?: string;
  /** As written: their capitals depend on the dictionary. */
  letters?: string;
  timeZone?: string;
  /** What the start screen offers; the first is the default. */
  modes: Mode[];
  workerUrl?: string;
  /** The deal's solution takes the place of a game. */
  showsSolution?: boolean;
}

/** The attributes that take effect at once, whatever is on screen. */
export interface Options {
  theme: string;
  /** How many past days are open. */
  archive: number;
  /** Whether a daily's best moves wait until its date is over. */
  holdsSpoilers: boolean;
  /** An address with `{word}` in it, or `none`. */
  definitionUrl?: string;
  reports: boolean;
  /** The series' name as the editor wrote it. */
  seriesTitle?: string;
}

/** An attribute's value without surrounding spaces, or undefined if it isn't set. */
export type Attributes = (name: string) => string | undefined;

/** The slot of the deals that the player has seen solved. No game is ever in progress there. */
export const SOLUTION_SLOT = 'solution';

const MAX_SECONDS = 86_400;
const MAX_TARGET = 9999;
export const MAX_SERIES_LENGTH = 100;

const badValue = (name: string, takes: string): Failure =>
  new Failure('bad-attribute', name, takes);

const conflict = (names: string): Failure => new Failure('attribute-conflict', names);

/** An attribute in lower case. Throws if it is set to something that it doesn't take. */
function readChecked(
  attribute: Attributes,
  name: string,
  takes: string,
  accepts: (value: string) => boolean,
): string | undefined {
  const value = attribute(name)?.toLowerCase();
  if (value === undefined || accepts(value)) return value;
  throw badValue(name, takes);
}

const readChoice = (attribute: Attributes, name: string, choices: string[]): string | undefined =>
  readChecked(attribute, name, choices.join(' | '), (value) => !value || choices.includes(value));

export const isWebAddress = (url: string): boolean => /^(https?:|[^:]*([/?#]|$))/i.test(url);

function isTimeZone(name: string): boolean {
  try {
    return !!calendarOf(name);
  } catch {
    return false;
  }
}

/** The game that the attributes name, or the default where they name none that there is. */
export function gameOf(attribute: Attributes): GameDefinition {
  const games = Object.values(GAMES);
  return games.find(({ id }) => id === attribute('game')?.toLowerCase()) ?? games[0];
}

/** The name that history is kept under, unless none is to be kept. */
export function storageOf(attribute: Attributes): string | undefined {
  const name = attribute('storage') || 'default';
  return name.toLowerCase() === 'none' ? undefined : name;
}

function readModes(attribute: Attributes, game: GameDefinition): Mode[] {
  const isUpTo = (most: number, pattern: RegExp, value: string): boolean =>
    pattern.test(value) && +value > 0 && +value <= most;
  const limit = readChecked(
    attribute,
    'time-limit',
    `1–${MAX_SECONDS} (s) | none`,
    (value) => value === 'none' || isUpTo(MAX_SECONDS, /^\d+(\.\d{1,3})?$/, value),
  );
  const target = readChecked(attribute, 'target', `1–${MAX_TARGET}`, (value) =>
    isUpTo(MAX_TARGET, /^\d+$/, value),
  );
  if (target && !game.takesTarget) throw conflict(`target + game="${game.id}"`);
  const most = game.maxRacks;
  const racks = readChecked(
    attribute,
    'racks',
    `1–${most}`,
    (value) => !most || isUpTo(most, /^\d+$/, value),
  );
  if (racks !== undefined) {
    if (!most) throw conflict(`racks + game="${game.id}"`);
    if (limit || target) throw conflict(`racks + ${limit ? 'time-limit' : 'target'}`);
    return [{ limitMs: null, target: null, racks: Number(racks) }];
  }
  if (!limit && !target) return game.modes;
  return [{ limitMs: Math.round(Number(limit) * 1000) || null, target: Number(target) || null }];
}

type DealSettings = Pick<
  Settings,
  'seed' | 'daily' | 'letters' | 'series' | 'specials' | 'scores' | 'showsSolution'
>;

function readDeal(attribute: Attributes, game: GameDefinition): DealSettings {
  const seed = attribute('seed') || undefined;
  const daily = readChecked(
    attribute,
    'daily',
    '"" | yesterday | YYYY-MM-DD',
    (value) => !value || value === 'yesterday' || isDate(value),
  );
  const letters = attribute('letters')?.replace(/\s/g, '');
  const series = seriesName(attribute('series') ?? '') || undefined;
  const specials = attribute('specials') || undefined;
  const scores = attribute('scores') || undefined;
  if (scores && !isWebAddress(scores)) throw badValue('scores', 'https://…');
  const given = (values: DealSettings): string[] =>
    Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : name));

  const sources = given({ seed, daily, letters });
  if (sources.length > 1) throw conflict(sources.join(' + '));
  const [needsLetters] = given({ letters, specials });
  if (needsLetters && !game.takesLetters) throw conflict(`${needsLetters} + game="${game.id}"`);
  const [needsDaily] = given({ series, specials, scores });
  if (needsDaily && daily === undefined)
    throw new Failure('attribute-missing', needsDaily, 'daily');
  if (series && series.length > MAX_SERIES_LENGTH) {
    throw badValue('series', `1–${MAX_SERIES_LENGTH} × abc…`);
  }
  const showsSolution = !!readChoice(attribute, 'view', ['solution']) || undefined;
  if (showsSolution && !sources.length) {
    throw new Failure('attribute-missing', 'view', 'daily | seed | letters');
  }
  return { seed, daily, letters, series, specials, scores, showsSolution };
}

function readLexicon(attribute: Attributes, game: GameDefinition, shipped: string[]): string {
  const lexicon = attribute('lexicon') || game.defaultLexicon;
  if (shipped.includes(lexicon.toLowerCase())) return lexicon.toLowerCase();
  if (/[./:]/.test(lexicon)) return lexicon;
  throw badValue('lexicon', [...shipped, 'URL'].join(' | '));
}

/** `shipped` names the dictionaries. Throws a `Failure` that names the first attribute at fault. */
export function readSettings(attribute: Attributes, shipped: string[]): Settings {
  readChoice(attribute, 'game', Object.keys(GAMES));
  const game = gameOf(attribute);
  const zones = 'IANA: Atlantic/Reykjavik, Europe/Oslo …';
  return {
    game: game.id,
    lexicon: readLexicon(attribute, game, shipped),
    ...readDeal(attribute, game),
    timeZone: readChecked(attribute, 'time-zone', zones, isTimeZone),
    modes: readModes(attribute, game),
    workerUrl: attribute('worker-url'),
  };
}

/** Throws a `Failure` that names the first attribute at fault. */
export function readOptions(attribute: Attributes): Options {
  const archive = readChecked(attribute, 'archive', '0, 1, 2 …', (value) => /^\d+$/.test(value));
  const definitionUrl = attribute('definition-url') || undefined;
  const linksNowhere = definitionUrl?.toLowerCase() === 'none';
  if (definitionUrl && !linksNowhere) {
    if (!definitionUrl.includes('{word}') || !isWebAddress(definitionUrl)) {
      throw badValue('definition-url', 'https://…{word}… | none');
    }
  }
  return {
    theme: readChoice(attribute, 'theme', ['light', 'dark', 'auto', 'page']) || 'page',
    archive: Number(archive ?? Infinity),
    holdsSpoilers: !!readChoice(attribute, 'spoilers', ['next-day']),
    definitionUrl: linksNowhere ? 'none' : definitionUrl,
    reports: attribute('reports') !== undefined,
    seriesTitle: attribute('series')?.replace(/\s+/g, ' '),
  };
}

/** The settings with their `letters` read, which has to wait for the dictionary. */
export function withAlphabet(settings: Settings, alphabet: Alphabet): Settings {
  if (settings.letters === undefined) return settings;
  const { upperCase } = alphabet;
  const cellCount = GAMES[settings.game].side ** 2;
  const letters = toLetters(settings.letters.replace(/\s/g, ''), alphabet);
  if (letters.length !== cellCount || [...letters].some((letter) => !upperCase.includes(letter))) {
    throw badValue('letters', `${cellCount} × [${upperCase}]`);
  }
  return { ...settings, letters };
}

// What is checked before the first move: the record's shape, its mode, its dictionary and its deal.

import { GAMES } from '../../games/registry.ts';
import { RULES } from '../rules.ts';
import { unscreened } from '../../games/random.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { recordFault } from '../../records/record-shape.ts';
import { dealId, MAX_MOVES, RECORD_VERSION, type GameRecord } from '../../records/record.ts';
import { identityOf, lettersOf } from '../../records/letters.ts';
import { dailySeed } from '../seeds.ts';
import { lexiconOfOnly, textsOf } from './editions.ts';
import { EditionFault, insist } from './fault.ts';

const MAX_WORDS_OF_A_MOVE = 100;
const MAX_SEED = 100_000;

export function checkShape(value: unknown): asserts value is GameRecord {
  insist(typeof value !== 'string', 'The record is text: parse it as JSON first.');
  insist(value && typeof value === 'object', 'The record is not an object.');
  const { version, moves, deal } = value as Partial<GameRecord>;
  insist(
    !(typeof version === 'number' && version > RECORD_VERSION),
    `The record is from a newer release: this one reads up to version ${RECORD_VERSION}.`,
  );
  const isTooLong =
    Array.isArray(moves) &&
    (moves.length > MAX_MOVES || moves.some((turn) => turn?.words?.length > MAX_WORDS_OF_A_MOVE));
  insist(!isTooLong, 'The record has more moves or words than a game can hold.');
  for (const name of ['seed', 'series'] as const) {
    const text = deal?.[name];
    const fits = typeof text !== 'string' || text.length <= MAX_SEED;
    insist(fits, `The ${name} is over ${MAX_SEED} characters long.`);
  }
  const field = recordFault(value);
  insist(field !== 'moves' || moves?.length !== 0, 'The game has no moves: it was cancelled.');
  insist(field !== 'rated' || !deal?.special, 'A special cannot be rated.');
  insist(
    field !== 'lexicon',
    'The record\'s "lexicon" needs a name, an edition, and an alphabet with its letters.',
  );
  insist(!field, `The record's "${field}" is missing or malformed.`);
}

export function checkMode(record: GameRecord): void {
  const { game, limitMs, target, racks, rated } = record;
  const { title = game } = RULES[game];
  insist(limitMs !== 0 && target !== 0, 'A time limit or a target cannot be 0.');
  insist(GAMES[game].takesTarget || target === null, `${title} has no target.`);
  insist(!racks || !(limitMs || target), 'Racks has no time limit and no target.');
  insist(
    !rated || GAMES[game].canBeRated(record),
    `${limitMs ? 'Timed' : 'Untimed'} ${title} cannot be rated.`,
  );
}

/** Those of the given dictionaries that may judge a record: at least one. */
export function dictionariesFor(record: GameRecord, given: Lexicon[]): Lexicon[] {
  const { game } = record;
  const { name, alphabet } = record.lexicon;
  // A record must not borrow words from another dictionary than the one it is ranked under.
  const namesakes = given.filter((lexicon) => lexicon.name === name);
  const candidates = namesakes.length ? namesakes : given;

  const ofAlphabet = candidates.filter((lexicon) => lexicon.alphabet === alphabet);
  const claimed = alphabet.slice(0, 40);
  insist(
    ofAlphabet.length,
    `The game's alphabet is "${claimed}", but the dictionary's is "${candidates[0].alphabet}".`,
  );
  const ofLetters = ofAlphabet.filter((lexicon) => {
    const [played, own] = [record, { game, lexicon: identityOf(lexicon, game) }].map(lettersOf);
    const fields = ['upperCase', 'lowerCase', 'tileValues'] as const;
    return fields.every((field) => String(played[field]) === String(own[field]));
  });
  insist(ofLetters.length, "The game's letters or tile values are not the dictionary's.");
  return ofLetters;
}

export function checkDeal(record: GameRecord, lexicon: Lexicon): void {
  const { game, deal, rated, racks } = record;
  const { id, letters, seed, date, series, special } = deal;
  insist(
    // A board that is now dealt anew stands in old games, and in answers to their links.
    !date || special || unscreened(seed ?? '') === unscreened(dailySeed(date, series)),
    `The seed is not that of ${series ? "its series'" : 'the'} daily for ${date}.`,
  );
  if (seed === undefined) {
    insist(GAMES[game].takesLetters, `A deal of ${game} must have a seed.`);
    insist(!rated, 'A deal with no seed cannot be rated.');
    insist(
      [...letters].every((letter) => lexicon.letters.upperCase.includes(letter)),
      'The deal has a letter that is not in the alphabet.',
    );
  }
  const isDealt = (by: Lexicon): boolean =>
    seed === undefined || letters === RULES[game].deal(seed, by, { racks });
  const isDealtHere = isDealt(lexicon);
  // The first of racks is one that has a top, and so hangs on the dictionary.
  const firstTop = record.lexicon.edition !== lexicon.edition && record.moves[0]?.top;
  insist(
    isDealtHere || (firstTop && isDealt(lexiconOfOnly(textsOf(firstTop.words), lexicon))),
    'The deal does not match its seed.',
  );
  insist(id === dealId(game, letters), "The deal's id does not match its letters.");
  if (!isDealtHere) throw new EditionFault('this one deals another first rack');
}

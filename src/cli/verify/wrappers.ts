// A record often comes inside an event's detail, and that inside the iframe's message. A server may
// go on to read either layer, so a pass must hold for all of them.

import { isDeepStrictEqual } from 'node:util';
import { isDate } from '../../common/dates.ts';
import type { GameRecord } from '../../records/record.ts';
import { foldKey } from '../input/json.ts';
import { quote } from '../terminal.ts';

/** An object's fields by their folded keys. */
export type Fields = Map<string, unknown>;

const MAX_LAYERS = 3;
const WRAPPING_KEYS = ['record', 'detail'];
const LIST_KEYS = ['moves', 'games'];

export const fieldsOf = (value: unknown): Fields =>
  new Map(
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.entries(value).map(([key, field]) => [foldKey(key), field])
      : [],
  );

/** Why it is unclear which game an object stands for, if it is. */
export function ambiguityOf(fields: Fields): string | undefined {
  const [first, second] = [
    ...WRAPPING_KEYS.filter((key) => fields.has(key)),
    // A wrapper may count the moves.
    ...LIST_KEYS.filter((key) => fields.has(key) && typeof fields.get(key) !== 'number'),
  ];
  return second && `is ambiguous: it has both "${first}" and "${second}"`;
}

export function unwrap(
  game: unknown,
): { record: unknown; wrappers: Fields[] } | { reason: string } {
  const wrappers: Fields[] = [];
  let record = game;
  while (wrappers.length <= MAX_LAYERS) {
    const fields = fieldsOf(record);
    const ambiguity = ambiguityOf(fields);
    if (ambiguity) return { reason: `It ${ambiguity}.` };
    if (record === null) return { reason: 'There is no record: a cancelled game has none.' };
    const key = WRAPPING_KEYS.find((key) => fields.has(key));
    if (!key) return { record, wrappers };
    wrappers.push(fields);
    record = fields.get(key);
  }
  return { reason: `The record is wrapped more than ${MAX_LAYERS} times over.` };
}

/** The values that a wrapper may give each field that its record knows. */
function truthsOf(record: GameRecord, wrapper: Fields): Record<string, unknown[]> {
  const { game, deal, lexicon, score, reason, rated, limitMs, target, elapsedMs, moves } = record;
  const date = wrapper.get('date');
  const type = wrapper.get('type');
  return {
    game: [game],
    deal: [deal.id, deal],
    seed: [deal.seed ?? null],
    series: [deal.series ?? null],
    lexicon: [lexicon.name, lexicon],
    score: [score],
    total: [score],
    moves: [moves.length],
    reason: [reason],
    rated: [rated],
    limitMs: [limitMs],
    target: [target],
    elapsedMs: [elapsedMs],
    startedAt: [record.startedAt],
    startedOn: [record.startedOn],
    challenge: [!!record.challenge, record.challenge ?? null],
    isBest: [false, rated],
    // A timestamp under this name, or a type that is no event of the widget's, is the host's own.
    ...((date === null || isDate(date)) && { date: [deal.date ?? null] }),
    ...(typeof type === 'string' && type.startsWith('solo-') && { type: ['solo-end'] }),
    ...(wrapper.get('isbest') === true && { best: [target ? elapsedMs : score] }),
    ...(target && { rank: [null] }),
    ...(!deal.date && { streak: [null] }),
  };
}

/** The first claim of a wrapper that its record contradicts, as a sentence. */
export function contradictionIn(wrappers: Fields[], record: GameRecord): string | undefined {
  for (const wrapper of wrappers) {
    for (const [name, truths] of Object.entries(truthsOf(record, wrapper))) {
      const claim = wrapper.get(foldKey(name));
      if (claim === undefined || truths.some((truth) => isDeepStrictEqual(claim, truth))) continue;
      const shown = claim && typeof claim === 'object' ? 'an object' : quote(String(claim));
      return `The event's ${name} is ${shown}, but its record makes ${JSON.stringify(truths[0]).slice(0, 100)}.`;
    }
  }
  return undefined;
}

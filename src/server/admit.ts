// Which games count: the first try of one of the site's dailies or specials.
import { latestDate } from '../common/dates.ts';
import { verify } from '../engine/verify.ts';
import { Fault, insist } from '../engine/verify/fault.ts';
import { checkDeal, checkMode, checkShape, dictionariesFor } from '../engine/verify/setup.ts';
import { GAMES } from '../games/registry.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { GameRecord } from '../records/record.ts';
import type { SpecialDeal } from '../records/specials.ts';
import type { Site } from './site.ts';
import type { Board, Entry } from './store.ts';

const NORMAL_RACKS = 7;

export type Admission = Entry | { reason: string; code?: string };

/** The title of the site's special that the record was played on. */
function checkSpecial({ deal }: GameRecord, date: string, site: Site, lexicon: Lexicon): string {
  // Theme words score, so a record must not bring its own.
  const matchesDeal = ({ letters, special }: SpecialDeal): boolean =>
    letters === deal.letters && !!deal.special?.words.every((word) => special.words.includes(word));
  const own = site.specialsOn(date, lexicon.letters).find(matchesDeal);
  insist(own, `This is not the site's special for ${date}.`);
  return own.special.title;
}

function boardOf(record: GameRecord, site: Site, lexicons: Lexicon[]): Board {
  const { game, deal, limitMs, target, racks = null } = record;
  const { date, series = '' } = deal;
  insist(date, 'This is neither a daily nor a special.');
  insist(site.series.includes(series), 'This server does not keep the scores of that series.');
  insist(date <= latestDate(Date.now()), `${date} has not begun anywhere.`);
  const isFirstTry = deal.special ? GAMES[game].canBeRated(record) : record.rated;
  insist(isFirstTry, 'This is practice, not a first try.');
  insist(lexicons.length, "This server lacks the game's dictionary.");
  const [normal] = GAMES[game].modes;
  return {
    deal: deal.id,
    date,
    series,
    game,
    lexicon: record.lexicon.name,
    limitMs,
    target,
    racks,
    isNormal: limitMs === normal.limitMs && !target && (racks ?? NORMAL_RACKS) === NORMAL_RACKS,
    special: deal.special ? checkSpecial(record, date, site, lexicons[0]) : null,
  };
}

async function admit(
  record: unknown,
  site: Site,
  finish: (record: GameRecord, lexicons: Lexicon[], entry: Entry) => Admission,
): Promise<Admission> {
  try {
    checkShape(record);
    const lexicons = await site.lexiconsFor(record);
    return finish(record, lexicons, { gameId: record.id, board: boardOf(record, site, lexicons) });
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { reason: error.message };
  }
}

export const admitScore = (body: unknown, site: Site): Promise<Admission> =>
  admit(body, site, (record, lexicons, entry) => {
    const verdict = verify(record, lexicons);
    if (!verdict.ok) return verdict;
    const seconds = Math.round((record.elapsedMs ?? 0) / 1000);
    return { ...entry, result: { score: verdict.score, seconds } };
  });

export const admitStart = (body: unknown, site: Site): Promise<Admission> =>
  admit(body, site, (record, lexicons, entry) => {
    checkMode(record);
    checkDeal(record, dictionariesFor(record, lexicons)[0]);
    return entry;
  });

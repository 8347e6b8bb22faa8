import { Failure } from '../errors/failure.ts';
import {
  HISTORY_FORMAT,
  HISTORY_VERSION,
  MAX_HISTORY_MB,
  type HistoryFile,
} from '../records/history-file.ts';
import { recordFault } from '../records/record-shape.ts';
import { dealId, RECORD_VERSION, type GameRecord } from '../records/record.ts';
import { pointsOf } from '../games/position.ts';
import type { History } from './history.ts';
import { EVERY_GAME, isPlayed } from './tags.ts';

export async function exportHistory(history: History): Promise<string> {
  const records = (await history.find(EVERY_GAME)).sort((a, b) => b.startedAt - a.startedAt);
  const file: HistoryFile = {
    format: HISTORY_FORMAT,
    version: HISTORY_VERSION,
    games: records.filter(isPlayed),
    unfinished: records.filter((record) => !isPlayed(record)),
  };
  return JSON.stringify(file);
}

export function checkImportSize(size: number): void {
  if (size > MAX_HISTORY_MB * 1e6) throw new Failure('import-too-large', MAX_HISTORY_MB);
}

function parse(json: string): Partial<HistoryFile> | undefined {
  try {
    // Trimming also takes off a byte order mark.
    return JSON.parse(json.trim().normalize());
  } catch {
    return undefined;
  }
}

/** The field that doesn't fit the rest. A deal's id shows if an editor has lost some letters. */
const disagreement = ({ game, deal, moves, score }: GameRecord): string | false =>
  deal.id !== dealId(game, deal.letters) ? 'deal' : pointsOf(moves) !== score && 'score';

/** Merges every game of an exported file, or none. Answers with the number that were new. */
export async function importHistory(history: History, json: string): Promise<number> {
  checkImportSize(json?.length);
  const { format, version = 0, games, unfinished = [] } = parse(json) ?? {};
  if (format === HISTORY_FORMAT && version > HISTORY_VERSION) throw new Failure('import-too-new');
  if (
    format !== HISTORY_FORMAT ||
    version !== HISTORY_VERSION ||
    ![games, unfinished].every(Array.isArray)
  ) {
    throw new Failure('import-foreign');
  }
  const records = [...(games as GameRecord[]), ...unfinished];
  records.forEach((record, index) => {
    if (record?.version > RECORD_VERSION) throw new Failure('import-too-new');
    const fault = recordFault(record) ?? disagreement(record);
    if (fault) throw new Failure('import-damaged', index + 1, fault);
  });
  return history.merge(records);
}

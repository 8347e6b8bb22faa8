import { Failure } from '../common/failure.ts';
import { pointsOf } from '../games/position.ts';
import {
  HISTORY_FORMAT,
  HISTORY_VERSION,
  MAX_HISTORY_MB,
  type HistoryFile,
} from '../records/history-file.ts';
import { recordFault } from '../records/record-shape.ts';
import { dealId, RECORD_VERSION, type GameRecord } from '../records/record.ts';
import { isPlayed } from './tags.ts';
import { toJson } from '../common/json.ts';

/** A text's length in bytes, as UTF-8. */
export const sizeOf = (text: string): number => new Blob([text]).size;

export function checkHistorySize(size: number): void {
  if (size > MAX_HISTORY_MB * 1e6) throw new Failure('import-too-large', MAX_HISTORY_MB);
}

/** The field that keeps a game out. A deal's id shows if an editor has lost some of its letters. */
export function importFault(value: unknown): string | undefined {
  const fault = recordFault(value);
  if (fault) return fault;
  const { game, deal, moves, score } = value as GameRecord;
  if (deal.id !== dealId(game, deal.letters)) return 'deal';
  return pointsOf(moves) === score ? undefined : 'score';
}

const isSound = (value: unknown): value is GameRecord => !importFault(value);

/** Every stored record as a file. Those that an import would refuse are listed apart. */
export function writeHistory(stored: unknown[]): string {
  const records = stored.filter(isSound).sort((a, b) => b.startedAt - a.startedAt);
  const unreadable = stored.filter((record) => !isSound(record));
  const file: HistoryFile = {
    format: HISTORY_FORMAT,
    version: HISTORY_VERSION,
    games: records.filter(isPlayed),
    unfinished: records.filter((record) => !isPlayed(record)),
    ...(unreadable.length && { unreadable }),
  };
  const json = toJson(file);
  checkHistorySize(sizeOf(json));
  return json;
}

function parse(json: string): Partial<HistoryFile> | undefined {
  try {
    // Trimming also takes off a byte order mark.
    return JSON.parse(json.trim().normalize());
  } catch {
    return undefined;
  }
}

/** The games of an exported file, and how many of its unreadable ones still are. Throws a `Failure`. */
export function readHistory(json: string): { records: GameRecord[]; skipped: number } {
  checkHistorySize(json?.length);
  const { format, version = 0, games, unfinished = [], unreadable = [] } = parse(json) ?? {};
  if (format === HISTORY_FORMAT && version > HISTORY_VERSION) throw new Failure('import-too-new');
  if (
    format !== HISTORY_FORMAT ||
    version !== HISTORY_VERSION ||
    ![games, unfinished, unreadable].every(Array.isArray)
  ) {
    throw new Failure('import-foreign');
  }
  const records = [...(games as GameRecord[]), ...unfinished];
  records.forEach((record, index) => {
    if (record?.version > RECORD_VERSION) throw new Failure('import-too-new');
    const fault = importFault(record);
    if (fault) throw new Failure('import-damaged', index + 1, fault);
  });
  // A record that was too new for the exporting page may not be for this one.
  const readable = unreadable.filter(isSound);
  return { records: [...records, ...readable], skipped: unreadable.length - readable.length };
}

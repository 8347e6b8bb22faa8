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
export function sizeOf(text: string): number {
  const encoder = new TextEncoder();
  const buffer = new Uint8Array(Math.min(3 * text.length, 1 << 20));
  let size = 0;
  for (let at = 0; at < text.length;) {
    const { read, written } = encoder.encodeInto(text.slice(at), buffer);
    at += read;
    size += written;
  }
  return size;
}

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

/** A file that `readHistory` will take, or a failure. Damaged games are left out. */
export function writeHistory(all: GameRecord[]): string {
  const records = all.filter((record) => !importFault(record));
  records.sort((a, b) => b.startedAt - a.startedAt);
  const file: HistoryFile = {
    format: HISTORY_FORMAT,
    version: HISTORY_VERSION,
    games: records.filter(isPlayed),
    unfinished: records.filter((record) => !isPlayed(record)),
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

/** Every game of an exported file, or a failure. */
export function readHistory(json: string): GameRecord[] {
  checkHistorySize(json?.length);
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
    const fault = importFault(record);
    if (fault) throw new Failure('import-damaged', index + 1, fault);
  });
  return records;
}

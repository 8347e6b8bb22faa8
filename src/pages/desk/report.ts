// The score server's figures for the editor.
import { isDate } from '../../common/dates.ts';
import type { Mode } from '../../games/mode.ts';
import type { GameName } from '../../games/move.ts';
import { t } from './texts.ts';

const WAIT_MS = 20_000;

/** One board in one mode. A date has two where some readers got its special and others didn't. */
export interface ReportRow extends Pick<Mode, 'limitMs' | 'target'> {
  date: string;
  series: string;
  game: GameName;
  lexicon: string;
  racks: number | null;
  special: string | null;
  started: number;
  finished: number;
  medianScore: number | null;
  medianMs: number | null;
}

export interface Report {
  from: string;
  to: string;
  rows: ReportRow[];
}

/** Rejects with an error that names the cause. */
export async function fetchReport(address: string, token: string): Promise<Report> {
  if (/[^ -~]/.test(token)) throw new Error(t('wrongToken'));
  const response = await fetch(`${address.replace(/\/+$/, '')}/report`, {
    headers: { authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(WAIT_MS),
  }).catch(() => undefined);
  if (!response) throw new Error(t('serverUnreachable'));
  if (response.status === 401) throw new Error(t('wrongToken'));
  if (response.status === 403) throw new Error(t('noToken'));
  if (!response.ok) throw new Error(t('serverStatus', response.status));
  const report = await response.json().catch(() => undefined);
  if (Array.isArray(report?.rows) && isDate(report.from) && isDate(report.to)) return report;
  throw new Error(t('notAServer'));
}

/** A spreadsheet would run text that starts like a formula, unless an apostrophe leads it. */
function csvCell(value: string | number | null): string {
  if (typeof value !== 'string') return `${value ?? ''}`.replace('.', t('decimal'));
  return `"${value.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
}

const seconds = (ms: number | null): number | null => ms && ms / 1000;

/** With the separator and the decimal sign that a spreadsheet in the desk's language expects. */
export function writeCsv({ rows }: Report): string {
  const lines = rows.map((row) => [
    ...[row.date, row.series, row.game, row.lexicon],
    ...[seconds(row.limitMs), row.target, row.racks, row.special],
    ...[row.started, row.finished, row.medianScore, seconds(row.medianMs)],
  ]);
  const table = [t('csvColumns').split(','), ...lines];
  // Without the byte order mark, Excel doesn't read the file as UTF-8.
  return `\ufeff${table.map((cells) => `${cells.map(csvCell).join(t('csvSeparator'))}\r\n`).join('')}`;
}

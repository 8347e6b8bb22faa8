// Runs the built `solo-game serve`, and plays true games to send to it.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { RULES } from '../../src/engine/rules.ts';
import { dailySeed } from '../../src/engine/seeds.ts';
import type { Mode } from '../../src/games/mode.ts';
import type { GameName } from '../../src/games/move.ts';
import type { Lexicon } from '../../src/lexicon/lexicon.ts';
import { identityOf } from '../../src/records/letters.ts';
import { advance, positionOf } from '../../src/records/positions.ts';
import { dealId, RECORD_VERSION, type GameRecord } from '../../src/records/record.ts';
import type { SpecialDeal } from '../../src/records/specials.ts';
import { DIST } from './built.ts';

export interface RunningServer {
  url: string;
  pid: number;
  /** Sends a signal, and gives the exit code and what the server wrote to standard error. */
  stop(signal?: NodeJS.Signals): Promise<{ code: number | null; log: string }>;
}

/** Rejects with the server's message if it does not start. */
export async function serve(args: string[], token = ''): Promise<RunningServer> {
  const command = [join(DIST, 'cli.js'), 'serve', '--port', '0', ...args];
  const child = spawn(process.execPath, command, { env: { ...process.env, SOLO_TOKEN: token } });
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]).then(([[code], log]) => ({
    code,
    log,
  }));
  const first = await Promise.race([once(child.stdout, 'data'), ended]);
  if ('log' in first) throw new Error(first.log);
  return {
    url: /http\S+/.exec(String(first))?.[0] ?? '',
    pid: child.pid ?? 0,
    stop(signal) {
      child.kill(signal);
      return ended;
    },
  };
}

export interface GameToPlay extends Partial<Mode> {
  game?: GameName;
  date: string;
  series?: string;
  special?: SpecialDeal;
  /** How many of the best moves to make, ten seconds apart, before Finish. */
  moves?: number;
}

export function playDaily(lexicon: Lexicon, order: GameToPlay): GameRecord {
  const { game = 'solo', date, series, special, moves = 1, ...mode } = order;
  const rules = RULES[game];
  const seed = dailySeed(date, series);
  const dealt = special ?? { seed, letters: rules.deal(seed, lexicon, mode) };
  const record: GameRecord = {
    version: RECORD_VERSION,
    id: randomUUID(),
    game,
    deal: { id: dealId(game, dealt.letters), date, series, ...dealt },
    lexicon: identityOf(lexicon, game),
    ...rules.modes[0],
    ...mode,
    rated: !special,
    startedAt: Date.parse(date),
    startedOn: date,
    moves: [],
    score: 0,
    slot: 'daily',
    revision: 1,
  };
  let position = positionOf(record);
  while (record.moves.length < moves && !rules.ending(position, lexicon)) {
    const move = rules.best(position, lexicon, { words: 'everyday' });
    const outcome = move && rules.play(position, move, lexicon);
    if (!outcome || 'refused' in outcome) break;
    record.moves.push({ ...outcome, at: (record.moves.length + 1) * 10_000 });
    position = advance(position, outcome);
  }
  const reason = rules.ending(position, lexicon) ?? 'finished';
  return { ...record, score: position.score, reason, elapsedMs: record.moves.length * 10_000 };
}

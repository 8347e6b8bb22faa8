// The built score server on loopback, beside `verify` alone.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { Agent, request, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { latestDate } from '../src/common/dates.ts';
import { loadLexicon, verify } from '../src/engine/index.ts';
import { median, timeRuns, type Figure } from './figure.ts';
import { builtFile } from './support/built.ts';
import { startPostgres } from './support/postgres.ts';
import { playDaily, serve, type RunningServer } from './support/score-server.ts';

const CLIENTS = 64;
const ROUNDS = 3;
const ROUND_SCORES = 2000;
const READS = 300;
const MILLION = 1e6;
const MAX_MB = 500;

const lexicon = await loadLexicon(builtFile('lexicons/en.lex'));
const today = latestDate(Date.now());
/** Games of 8 to 23 moves, so that their scores spread. */
const GAMES = Array.from({ length: 16 }, (_, at) =>
  playDaily(lexicon, { date: today, series: 'bench', moves: 8 + at }),
);
const BODIES = GAMES.map((record) => JSON.stringify({ ...record, id: '@id' }).split('@id'));
const agent = new Agent({ keepAlive: true });

async function send(url: string, body?: string): Promise<string> {
  const sent = request(url, { agent, method: body ? 'POST' : 'GET' }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const answer = await text(response);
  if (Number(response.statusCode) >= 300) throw new Error(`${response.statusCode} ${answer}`);
  return answer;
}

let posted = 0;

/** Posts new games from many clients at once, and gives how many a second. */
async function postScores({ url }: RunningServer, count: number): Promise<number> {
  const end = posted + count;
  async function client(): Promise<void> {
    while (posted < end)
      await send(`${url}/scores`, BODIES[++posted % BODIES.length].join(`${posted}`));
  }
  const [ms] = await timeRuns(1, () => Promise.all(Array.from({ length: CLIENTS }, client)));
  return (count / ms) * 1000;
}

async function verifyRate(): Promise<number> {
  const [ms] = await timeRuns(1, () => {
    for (let at = 0; at < ROUND_SCORES; at++) {
      if (!verify(GAMES[at % GAMES.length], lexicon).ok) throw new Error('A game is false.');
    }
  });
  return (ROUND_SCORES / ms) * 1000;
}

function fill(database: string, count: number): void {
  const script = fileURLToPath(new URL('support/fill-scores.ts', import.meta.url));
  const args = ['--import', 'tsx', script, database, `${count}`, GAMES[0].deal.id, today];
  execFileSync(process.execPath, args, { stdio: 'inherit' });
}

const peakMb = ({ pid }: RunningServer): number =>
  (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;

async function measureIntake(name: string, server: RunningServer): Promise<Figure[]> {
  await postScores(server, ROUND_SCORES);
  const rounds: number[][] = [];
  while (rounds.length < ROUNDS)
    rounds.push([await postScores(server, ROUND_SCORES), await verifyRate()]);
  const [rate, alone] = [0, 1].map((at) => Math.round(median(rounds.map((round) => round[at]))));
  const memory = peakMb(server);
  return [
    {
      what: `${name}: scores taken in, with a million stored`,
      measured: `${rate} a second (×${(rate / alone).toFixed(2)})`,
      baseline: `\`verify\` alone: ${alone}`,
      target: 'at least ×0.25',
      met: rate >= alone / 4,
    },
    {
      what: `${name}: the server's peak memory`,
      measured: `${Math.round(memory)} MB`,
      target: `under ${MAX_MB} MB`,
      met: memory < MAX_MB,
    },
  ];
}

/** The two servers are read in turn, so that both meet the same noise. */
async function measureReading(name: string, servers: RunningServer[]): Promise<Figure> {
  const times: number[][] = [[], []];
  for (let read = 0; read < 2 * READS; read++) {
    for (const [at, { url }] of servers.entries()) {
      times[at].push(...(await timeRuns(1, () => send(`${url}/scores/${GAMES[0].deal.id}`))));
    }
  }
  const [few, many] = times.map((each) => median(each.slice(READS)));
  return {
    what: `${name}: reading a day's spread, with a million stored`,
    measured: `${many.toFixed(2)} ms (×${(many / few).toFixed(2)})`,
    baseline: `with a thousand: ${few.toFixed(2)} ms`,
    target: 'no slower, within 10%',
    met: many <= few * 1.1,
  };
}

async function measureOn(name: string, create: () => string): Promise<Figure[]> {
  const servers: RunningServer[] = [];
  try {
    for (const count of [1000, MILLION]) {
      const database = create();
      fill(database, count);
      servers.push(
        await serve(['--series', 'bench', '--database', database, '--rate', `${MILLION}`]),
      );
    }
    const reading = await measureReading(name, servers);
    return [...(await measureIntake(name, servers[1])), reading];
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

export async function measure(): Promise<Figure[]> {
  const postgres = await startPostgres();
  const folder = mkdtempSync(join(tmpdir(), 'solo-scores-'));
  try {
    return [
      ...(await measureOn('Embedded', () => mkdtempSync(join(folder, 'database-')))),
      ...(await measureOn('PostgreSQL', postgres.createDatabase)),
    ];
  } finally {
    postgres.remove();
    rmSync(folder, { recursive: true });
  }
}

// A PostgreSQL of one's own, on loopback, from the programs that Debian installs.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const VERSIONS = '/usr/lib/postgresql';

/** The folder of the newest server's programs, if one is installed. */
export const POSTGRES_BIN = (existsSync(VERSIONS) ? readdirSync(VERSIONS) : [])
  .sort((a, b) => Number(b) - Number(a))
  .map((version) => join(VERSIONS, version, 'bin'))
  .find((folder) => existsSync(join(folder, 'initdb')));

export interface Postgres {
  /** Makes an empty database, and gives its address. */
  createDatabase(): string;
  start(): void;
  stop(): void;
  remove(): void;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function accountToRunAs(): { uid: number; gid: number } | undefined {
  const id = (option: string): number => Number(execFileSync('id', [option, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

export async function startPostgres(): Promise<Postgres> {
  const bin = POSTGRES_BIN;
  if (!bin) throw new Error('There is no PostgreSQL. Run: sudo apt-get install postgresql');
  const folder = mkdtempSync(join(tmpdir(), 'solo-postgres-'));
  const account = accountToRunAs();
  if (account) chownSync(folder, account.uid, account.gid);
  const port = await freePort();
  const env = {
    PGDATA: join(folder, 'data'),
    PGHOST: '127.0.0.1',
    PGPORT: `${port}`,
    PGUSER: 'solo',
  };
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(join(bin, program), args, { ...account, cwd: folder, env, stdio: 'pipe' });

  run('initdb', '--username=solo', '--auth=trust', '--encoding=UTF8', '--no-sync');
  let databases = 0;
  const postgres: Postgres = {
    createDatabase() {
      run('createdb', `scores${++databases}`);
      return `postgres://solo@127.0.0.1:${port}/scores${databases}`;
    },
    start: () => run('pg_ctl', 'start', '-l', 'log', '-o', `-h 127.0.0.1 -k ${folder}`),
    stop: () => run('pg_ctl', 'stop', '-m', 'immediate'),
    remove() {
      if (existsSync(join(env.PGDATA, 'postmaster.pid'))) postgres.stop();
      rmSync(folder, { recursive: true });
    },
  };
  postgres.start();
  return postgres;
}

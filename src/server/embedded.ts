// PGlite: PostgreSQL as WebAssembly, in this process, with its files in a folder.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { lockFolder } from './folder-lock.ts';
import { findPackage } from './packages.ts';

/** The defaults take 128 MB of memory, and leave up to 1 GB of log to replay after a crash. */
const SETTINGS = ['-c', 'shared_buffers=16MB', '-c', 'max_wal_size=64MB'];
const DRAFT = 'unfinished-';

/**
 * Making a database takes some 600 MB that a process never gives back, so another one does it.
 * It works on a draft, because a half-made database would never open.
 */
async function createDatabase(folder: string, dataDir: string): Promise<void> {
  for (const name of readdirSync(folder).filter((each) => each.startsWith(DRAFT))) {
    rmSync(join(folder, name), { recursive: true, force: true });
  }
  const draft = join(folder, DRAFT + randomUUID());
  const script = 'require(process.argv[1]).PGlite.create(process.argv[2]).then((db) => db.close())';
  const library = findPackage('@electric-sql/pglite') ?? '';
  await promisify(execFile)(process.execPath, ['--liftoff-only', '-e', script, library, draft]);
  renameSync(draft, dataDir);
}

/** PGlite has one connection. That will do, since only the migrations, which run alone, use transactions. */
export async function openEmbedded(path: string): Promise<PostgresPool> {
  const folder = resolve(path);
  const dataDir = join(folder, 'postgres');
  mkdirSync(folder, { recursive: true });
  await lockFolder(folder);
  if (!existsSync(dataDir)) await createDatabase(folder, dataDir);
  const { PGlite } = await import('@electric-sql/pglite');
  const startParams = [...PGlite.defaultStartParams, ...SETTINGS];
  const database = await PGlite.create({ dataDir, startParams });
  const client = {
    query: (text: string, values: unknown[]) => database.query(text, values),
    release() {},
  } as unknown as PostgresPoolClient;
  return { connect: async () => client, end: () => database.close() };
}

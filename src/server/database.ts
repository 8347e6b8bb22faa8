import { Kysely, Migrator, PostgresDialect, type PostgresPool } from 'kysely';
import { openEmbedded } from './embedded.ts';
import { MIGRATIONS } from './migrations.ts';
import { isPostgresUrl } from './packages.ts';

/** A database that is silent for longer counts as down. */
const TIMEOUT_MS = 4000;

async function connect(connectionString: string): Promise<PostgresPool> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
  });
  // A lost connection fails its query, and the pool replaces it. Unheard, it would end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return {
    connect: async () => {
      const client = await pool.connect();
      let hasFailed = false;
      const query = (text: string, values: unknown[]): Promise<unknown> =>
        client.query(text, values).catch((error) => {
          hasFailed = true;
          throw error;
        });
      // A connection whose query timed out may be dead, so it does not go back in the pool.
      return { query, release: () => client.release(hasFailed) } as never;
    },
    end: () => pool.end(),
  };
}

/** Opens a folder or a postgres:// address, and brings its tables up to date. */
export async function openDatabase(place: string): Promise<Kysely<unknown>> {
  const pool = await (isPostgresUrl(place) ? connect(place) : openEmbedded(place));
  const db = new Kysely<unknown>({ dialect: new PostgresDialect({ pool }) });
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
    migrationTableName: 'solo_migrations',
    migrationLockTableName: 'solo_migrations_lock',
  }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  const { message, code } = error as NodeJS.ErrnoException;
  const isNewer = /previously executed migration .* is missing/.test(message);
  const cause = isNewer ? 'it is from a newer release of solo-game' : message || code;
  throw new Error(`The database cannot be used: ${cause}.`);
}

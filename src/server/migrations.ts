// A released migration never changes. To change the tables, add the next number.
import { sql, type Migration } from 'kysely';

const migration = (...statements: string[]): Migration => ({
  async up(database) {
    for (const statement of statements) await sql.raw(statement).execute(database);
  },
});

export const MIGRATIONS: Record<string, Migration> = {
  '001': migration(
    `CREATE TABLE solo_boards (
      id uuid PRIMARY KEY,
      deal text NOT NULL,
      date text NOT NULL,
      series text NOT NULL,
      game text NOT NULL,
      lexicon text NOT NULL,
      "limitMs" float8,
      target float8,
      racks integer,
      "isNormal" boolean NOT NULL,
      special text
    )`,
    'CREATE INDEX ON solo_boards (deal)',
    // How many games on a board had each value of a measure: 'started', 'score' or 'seconds'.
    `CREATE TABLE solo_counts (
      board uuid,
      measure text,
      value float8,
      count integer NOT NULL,
      PRIMARY KEY (board, measure, value)
    )`,
    // A hash for each start and each score, so that a repeat counts once.
    'CREATE TABLE solo_seen (id uuid PRIMARY KEY)',
  ),
};

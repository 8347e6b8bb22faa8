// The server's libraries are not installed with the package, so this file imports none of them.
import { createRequire } from 'node:module';

export const isPostgresUrl = (database: string): boolean => /^postgres(ql)?:\/\//i.test(database);

/** Where an installed package lies, or undefined. */
export function findPackage(name: string): string | undefined {
  try {
    return createRequire(import.meta.url).resolve(name);
  } catch {
    return undefined;
  }
}

export function missingPackages(database: string): string[] {
  const driver = isPostgresUrl(database) ? 'pg' : '@electric-sql/pglite';
  return ['hono', '@hono/node-server', 'kysely', driver].filter((name) => !findPackage(name));
}

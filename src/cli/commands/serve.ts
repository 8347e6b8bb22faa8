import { once } from 'node:events';
import { seriesName } from '../../records/record.ts';
import { isPostgresUrl, missingPackages } from '../../server/packages.ts';
import type { Arguments, Command } from '../command.ts';
import { InputError, UsageError } from '../errors.ts';
import { packageFile, readManifest } from '../package-files.ts';
import { describe } from '../solve/deals.ts';
import { print, report } from '../terminal.ts';

const DEFAULTS = { database: 'solo-scores', host: '127.0.0.1', port: 8787, rate: 10_000 };
/** A database that is down fails every request in the same way. */
const REPEAT_WARNING_MS = 60_000;

let lastWarning = { message: '', at: 0 };

function warn(message: string): void {
  if (message === lastWarning.message && Date.now() < lastWarning.at + REPEAT_WARNING_MS) return;
  lastWarning = { message, at: Date.now() };
  report([`Warning: ${message}`]);
}

function checkDatabase(database: string): void {
  if (!database || (database.includes('://') && !isPostgresUrl(database))) {
    throw new UsageError('--database takes a folder or a postgres:// address.');
  }
  const versions = readManifest().devDependencies;
  const missing = missingPackages(database).map((name) => `${name}@${versions[name]}`);
  if (!missing.length) return;
  throw new InputError(`The server needs more packages. Run: npm install -E ${missing.join(' ')}`);
}

async function run(args: Arguments): Promise<boolean> {
  if (!args.has('series')) {
    throw new UsageError('Name the series: --series NAME, or --series "" for the shared daily.');
  }
  const options = {
    series: [...args.all('series'), ...args.positionals].map(seriesName),
    database: args.text('database') ?? DEFAULTS.database,
    lexiconFolder: args.text('lexicons') ?? packageFile('dist/lexicons'),
    specialsPath: args.text('specials'),
    host: args.text('host') || DEFAULTS.host,
    port: args.wholeNumber('port', 65_535, 0) ?? DEFAULTS.port,
    rate: args.wholeNumber('rate', 1e9) ?? DEFAULTS.rate,
    proxies: args.wholeNumber('proxies', 9, 0) ?? 0,
    token: process.env.SOLO_TOKEN?.trim(),
  };
  checkDatabase(options.database);
  const { startServer } = await import('../../server/server.ts');
  const server = await startServer({ ...options, describe, warn }).catch((cause: Error) => {
    throw new InputError(cause.message, { cause });
  });
  const signals = ['SIGINT', 'SIGTERM'].map((name) => once(process, name));
  report([`Keeping the scores of ${options.series.map((name) => `"${name}"`).join(', ')}.`]);
  await print([`Listening on ${server.url}`]);
  await Promise.race(signals);
  await server.stop();
  return true;
}

export const serveCommand: Command = {
  name: 'serve',
  takes: '--series NAME... [OPTIONS]',
  summary: 'Run a score server, so that readers see how everyone did',
  details: `
Give its address to the game's "scores" attribute. Set SOLO_TOKEN to a secret, with which
the desk fetches the editor's figures.

Example:
  solo-game serve --series "example news" --lexicons public/solo --proxies 1`,
  options: {
    series: { value: 'NAME', repeats: true, help: 'A series to count; "" is the shared daily' },
    database: {
      value: 'FOLDER|URL',
      help: `A folder, or a postgres:// address (default: ${DEFAULTS.database})`,
    },
    lexicons: { value: 'FOLDER', help: "The site's dictionaries (default: the shipped ones)" },
    specials: { value: 'FILE', help: "The site's specials file" },
    port: { value: 'N', help: `The port; 0 is any free one (default: ${DEFAULTS.port})` },
    host: { value: 'ADDRESS', help: `The address to listen on (default: ${DEFAULTS.host})` },
    proxies: { value: 'N', help: 'How many proxies in front add to X-Forwarded-For (default: 0)' },
    rate: { value: 'N', help: `Requests a minute from one client (default: ${DEFAULTS.rate})` },
  },
  run,
};

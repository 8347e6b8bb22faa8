import { LexiconError } from '../lexicon/error.ts';
import { Arguments } from './command.ts';
import { buildCommand } from './commands/build.ts';
import { checkCommand } from './commands/check.ts';
import { composeCommand } from './commands/compose.ts';
import { copyCommand } from './commands/copy.ts';
import { listCommand } from './commands/list.ts';
import { serveCommand } from './commands/serve.ts';
import { solveCommand } from './commands/solve.ts';
import { verifyCommand } from './commands/verify.ts';
import { InputError, UsageError } from './errors.ts';
import { helpFor, overviewOf, usageOf } from './help.ts';
import { closeStandardInput } from './input/source.ts';
import { readManifest } from './package-files.ts';
import { print, quote, report } from './terminal.ts';

const COMMANDS = [
  buildCommand,
  listCommand,
  checkCommand,
  copyCommand,
  verifyCommand,
  solveCommand,
  composeCommand,
  serveCommand,
];

const EXIT = { yes: 0, no: 1, failed: 2 };

async function showOverview(words: string[], wantsHelp: boolean): Promise<number> {
  const group = COMMANDS.filter(({ name }) => name.startsWith(`${words[0]} `));
  const overview = overviewOf(group.length ? group : COMMANDS);
  const named = words.slice(0, group.length ? 2 : 1);
  const isUnknown = named.length > (group.length ? 1 : 0);
  if (wantsHelp && !isUnknown) {
    await print(overview);
    return EXIT.yes;
  }
  const cause = isUnknown ? `There is no command ${quote(named.join(' '))}.` : 'Name a command.';
  report([`solo-game: ${cause}`, '', ...overview]);
  return EXIT.failed;
}

async function main(argv: string[]): Promise<number> {
  if (argv[0] === '--version' || argv[0] === '-v') {
    await print([readManifest().version]);
    return EXIT.yes;
  }
  const optionsEnd = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const words = argv.filter((word, at) =>
    word === 'help' ? at > 0 : at > optionsEnd || !['--help', '-h'].includes(word),
  );
  const wantsHelp = words.length < argv.length;
  const command = COMMANDS.find(({ name }) => name.split(' ').every((w, at) => w === words[at]));
  if (!command) return showOverview(words, wantsHelp);
  if (wantsHelp) {
    await print(helpFor(command));
    return EXIT.yes;
  }
  try {
    const args = new Arguments(words.slice(command.name.split(' ').length), command.options);
    return (await command.run(args)) ? EXIT.yes : EXIT.no;
  } catch (error) {
    if (!(error instanceof InputError || error instanceof LexiconError)) throw error;
    report([`solo-game: ${error.message}`]);
    if (error instanceof UsageError) report([usageOf(command), 'Add --help for more.']);
    return EXIT.failed;
  } finally {
    closeStandardInput();
  }
}

// A reader that has had enough, such as `head`, is no failure, and does not change the verdict.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  report([`solo-game: standard output: ${message}`]);
  process.exit(EXIT.failed);
});
process.stderr.on('error', () => {});

main(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (error: unknown) => {
    console.error(error);
    process.exitCode = EXIT.failed;
  },
);

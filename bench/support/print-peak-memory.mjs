// Loaded into a program with --import: prints its peak resident memory, in KiB, as it exits.
import { existsSync, readFileSync } from 'node:fs';

const STATUS = '/proc/self/status';

process.on('exit', () => {
  // On Linux, maxRSS starts from that of the parent process.
  const own = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1];
  process.stdout.write(`${own || process.resourceUsage().maxRSS}\n`);
});

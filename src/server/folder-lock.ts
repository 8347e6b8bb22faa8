// Two processes would corrupt an embedded database. Each listens on a socket in its folder: unlike a
// file with a process id, that goes silent however its owner ends, and is heard from other containers.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';

const IS_WINDOWS = process.platform === 'win32';

/** A socket's path may be only about 100 bytes long, so it is given from inside the folder. */
function atSocket<Result>(folder: string, name: string, use: (path: string) => Result): Result {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return use(IS_WINDOWS ? `\\\\.\\pipe\\${name}` : name);
  } finally {
    process.chdir(before);
  }
}

async function isInUse(folder: string, name: string): Promise<boolean> {
  const socket = atSocket(folder, name, (path) => connect(path));
  try {
    await once(socket, 'connect');
    socket.destroy();
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '');
  }
}

/** Holds the folder until the process ends. Rejects if another process holds it. */
export async function lockFolder(folder: string): Promise<void> {
  const own = `server-${randomUUID()}.lock`;
  // Listening comes before looking, so of two that start together at least one sees the other.
  const server = createServer((socket) => socket.destroy()).unref();
  await once(
    atSocket(folder, own, (path) => server.listen(path)),
    'listening',
  );
  if (IS_WINDOWS) writeFileSync(join(folder, own), '');
  process.on('exit', () => rmSync(join(folder, own), { force: true }));
  for (const name of readdirSync(folder)) {
    if (name === own || !/^server-.*\.lock$/.test(name)) continue;
    if (await isInUse(folder, name)) {
      throw new Error(`Another server is using ${folder}. To run several, share a PostgreSQL.`);
    }
    rmSync(join(folder, name), { force: true });
  }
}

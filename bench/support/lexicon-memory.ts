import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

async function bytesInUse(): Promise<number> {
  // Streams and buffers are let go over several turns of the event loop.
  for (let turn = 0; turn < 4; turn++) {
    await setImmediate();
    collectGarbage();
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** The memory that one result of `make` keeps alive, on the heap and in buffers. */
export async function retainedBytes(make: () => unknown): Promise<number> {
  // The first also pays for compiled code.
  const kept = [await make()];
  const before = await bytesInUse();
  for (let copy = 0; copy < 3; copy++) kept.push(await make());
  return ((await bytesInUse()) - before) / (kept.length - 1);
}

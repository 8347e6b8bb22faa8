import type { Search } from '../games/search.ts';

/** Short enough to hide inside a frame when the engine has to run on the main thread. */
const SLICE_MS = 10;
/** Each report interrupts the page. */
const SLICES_A_REPORT = 8;

/** The page's side of one request. */
export interface Caller {
  isWaiting(): boolean;
  report(progress: number): void;
}

/** Lets other tasks run. A timer would do, but browsers delay those, most of all in a hidden tab. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

/** Runs a search with pauses for other requests. Gives undefined if the caller stops waiting. */
export async function runInSlices<Result>(
  search: Search<Result>,
  caller: Caller,
): Promise<Result | undefined> {
  let sliceStart = performance.now();
  let slices = 0;
  while (caller.isWaiting()) {
    const step = search.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart > SLICE_MS) {
      if (slices % SLICES_A_REPORT === 0) caller.report(step.value);
      slices++;
      await pause();
      sliceStart = performance.now();
    }
  }
  return undefined;
}

import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 40_000;

/** Asks until the answer is truthy, and gives it. */
export async function eventually(ask, what = ask) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await pause(25);
  }
}

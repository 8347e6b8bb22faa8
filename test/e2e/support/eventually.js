import { expect } from '@playwright/test';

/** Asks until the answer is truthy, and gives it. For what no locator can wait for. */
export async function eventually(ask, what = ask) {
  let answer;
  const options = { message: `Waiting for ${what}`, timeout: 30_000, intervals: [10, 25, 50] };
  await expect.poll(async () => (answer = await ask()), options).toBeTruthy();
  return answer;
}

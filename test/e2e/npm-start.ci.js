// `.ci/run` starts `npm start` where nothing is installed, and gives this test its address.
import { expect, test, world } from './support/harness.js';
import { cells, heard, part, waitForEvents } from './support/player.js';

test('a move is played in the demo that npm start serves', async () => {
  const page = await world.visit(process.env.DEMO_URL);
  await (await part(page, 'start')).click();
  const board = await cells(page);
  for (const cell of [0, 99]) await board[cell].click();
  await waitForEvents(page, 'solo-score');
  expect(await heard(page, 'solo-error')).toEqual([]);
});

import { expect, heard, holdWorker, open, settle, until } from './support/index.js';

describe('an answer of the worker', () => {
  it('is no error when it comes after the widget has gone on to another deal', async () => {
    const game = await open('seed="first"');
    let hasAskedForRanks = false;
    const requests = holdWorker(({ name }) => (hasAskedForRanks ||= name === 'ranks'));
    await game.start();
    await until(() => requests.held.length);
    const forFirstDeal = requests.held.length;
    game.seed = 'second';
    await until(() => requests.held.length > forFirstDeal);
    await requests.release();
    await game.ready;
    await settle();
    expect(heard('solo-error')).to.eql([]);
  });
});

import { clock, engine, expect, leave, open, publishWords, sees, until } from './support/index.js';

// Dailies that the first release dealt with a slur on the board.
const OLD = await (await fetch('/test/fixtures/records/redealt-dailies.json')).json();

for (const { link, record } of OLD) {
  const { date, series = '', letters } = record.deal;
  const words = record.moves.flatMap((move) => move.words.map(({ text }) => text));

  async function openOnItsDay(stored) {
    clock.set(`${date}T12:01Z`);
    const lexicon = await publishWords(words, { alphabet: 'en', name: 'en' });
    const attributes = `daily time-zone="UTC" series="${series}" lexicon="${lexicon}"`;
    const game = await open(attributes);
    if (!stored) return game;
    await game.importHistory(
      JSON.stringify({ format: 'solo-game-history', version: 1, ...stored }),
    );
    await leave();
    return open(attributes);
  }

  describe(`a daily that was dealt anew, ${series ? 'in a series' : 'shared'}`, () => {
    it('has the board that the engine gives for its date', async () => {
      const game = await openOnItsDay();
      await game.start();
      const lexicon = await engine.loadLexicon(await engine.compileLexicon([], { alphabet: 'en' }));
      const board = engine.solo.deal(engine.dailySeed(date, series), lexicon);
      expect(game.snapshot.board).to.equal(board).and.not.to.equal(letters);
    });

    it('keeps its old board in an old link', async () => {
      location.hash = `solo-game=${link}`;
      const game = await openOnItsDay();
      await sees(String(record.score));
      await game.start();
      expect(game.snapshot.board).to.equal(letters);
    });

    it('is resumed on its old board', async () => {
      const unfinished = [{ ...record, reason: undefined, elapsedMs: undefined }];
      const game = await openOnItsDay({ games: [], unfinished });
      await until(() => game.snapshot.phase === 'playing');
      expect(game.snapshot.score).to.equal(record.score);
    });

    it('stays played', async () => {
      const game = await openOnItsDay({ games: [record], unfinished: [] });
      await game.start();
      const [again] = JSON.parse(await game.exportHistory()).unfinished;
      expect(again.rated).to.equal(false);
    });
  });
}

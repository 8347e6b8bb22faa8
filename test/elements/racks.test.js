import { accessibilityFaults } from './support/axe.js';
import {
  all,
  button,
  clock,
  doubleTap,
  emulate,
  engine,
  expect,
  find,
  hasFocus,
  heard,
  hears,
  leave,
  lexicons,
  nameOf,
  nthEvent,
  open,
  PHONE,
  press,
  reopen,
  screenText,
  sees,
  share,
  started,
  tap,
  until,
} from './support/index.js';

const racks = (count) => `game="tiles" racks="${count}" seed="coffee"`;

const topOf = ({ snapshot: { board, rack } }) =>
  engine.tiles.bestMove(board, rack, lexicons.en, { words: 'everyday' });

const worstOf = ({ snapshot: { board, rack } }) =>
  engine.tiles.moves(board, rack, lexicons.en).sort((a, b) => a.points - b.points)[0];

/** The tiles that the reader sees on the board, by cell. */
const tilesShown = () =>
  [...all('.board')[0].querySelectorAll('.letter')].map(
    (cell) => cell.dataset.cell + cell.textContent[0],
  );
const tilesOf = ({ placement }) => placement.map(({ cell, letter }) => cell + letter.toUpperCase());

/** Finds the top, makes the worst play, and passes. */
async function playThree(game) {
  await game.play({ placement: topOf(game).placement });
  await game.play({ placement: worstOf(game).placement });
  await game.play({ pass: true });
  return nthEvent('solo-end');
}

describe('racks', () => {
  it('explains itself on the start screen and in the instructions', async () => {
    await open(racks(7));
    await find('h2', 'Seven racks');
    await sees('Everyone gets the same racks.');
    await tap('Instructions');
    await sees('A rare word can outscore the top.');
    expect(screenText()).not.to.match(/exchange tiles|Race/);
  });

  it("shows the reader's play beside the top, then the top on the board, then the next rack", async () => {
    await emulate(PHONE);
    const game = await started(racks(7));
    await sees('Rack 1 of 7.');
    const [top, own, { rack }] = [topOf(game), worstOf(game), game.snapshot];
    const turn = await game.play({ placement: own.placement });
    expect([turn.points, game.snapshot.score]).to.eql([own.points, own.points]);
    expect(game.snapshot.rack).not.to.equal(rack);
    expect(game.snapshot.board.replaceAll('.', '')).to.have.length(top.placement.length);

    const topWord = turn.top.words[0].text;
    await sees(`You ${turn.words[0].text} ${own.points} Top ${topWord} ${top.points}`);
    await hears(`The top is ${topWord} at`);
    expect(tilesShown()).to.have.members(tilesOf(own));
    expect(await accessibilityFaults()).to.eql([]);

    await doubleTap('Show the top');
    await sees('The top stays on the board, not your play.');
    expect(tilesShown()).to.have.members(tilesOf(top));

    await tap('Next rack');
    await sees(`Rack 2 of 7. The board has the top, ${topWord}.`);
    expect(nameOf(await find('.turn-marks'))).to.equal(
      `Rack 2 of 7. 1: ${own.points} of ${top.points}`,
    );
  });

  it('asks before a pass, and goes on by the keyboard', async () => {
    const game = await started(racks(7));
    await doubleTap('Pass');
    await sees('Pass for 0 points');
    await tap('Keep looking');
    expect(heard('solo-score')).to.eql([]);

    await tap('Pass');
    await hasFocus('Keep looking');
    await press('Tab', 'Enter');
    await hears('Passed: 0 points.');
    await hasFocus('Next rack');
    await press('Enter');
    await hears('Rack 2 of 7.');
    await hasFocus('H8');
    expect(game.snapshot.score).to.equal(0);
  });

  it('cheers the top, and resumes there after a reload until the reader has gone on', async () => {
    const game = await started(racks(7));
    await game.play({ placement: topOf(game).placement });
    await sees('You matched the top!');
    const { snapshot } = game;
    await reopen();
    await sees('You matched the top!');
    await tap('Next rack');
    await sees('Rack 2 of 7. The board has');
    const again = await reopen();
    await button('Shuffle');
    await sees('Rack 2 of 7.');
    expect(again.snapshot).to.eql(snapshot);
  });

  it('goes on at the next rack on another device, and comes back from there', async () => {
    const changes = [];
    const sync = {
      pull: async (cursor) => ({ records: changes.slice(+cursor), cursor: `${changes.length}` }),
      push: async (records) => void changes.push(...records),
      erase: async () => undefined,
    };
    async function playOn(storage, rack) {
      const game = await open(`${racks(3)} storage="${storage}"`);
      game.sync = sync;
      if (rack === 1) await game.start();
      await sees(`Rack ${rack} of 3.`);
      await game.play({ placement: worstOf(game).placement });
      await until(() => (clock.pass(200), changes.at(-1)?.moves.length === rack));
      await leave();
    }
    const [phone, laptop] = [crypto.randomUUID(), crypto.randomUUID()];
    await playOn(phone, 1);
    await playOn(laptop, 2);
    await playOn(phone, 3);
    expect(changes.at(-1)).to.include({ id: changes[0].id, reason: 'full', rated: true });
    expect(engine.verify(changes.at(-1), lexicons.en).ok).to.equal(true);
  });

  it('shows the last turn before a result with every turn, and shares only squares', async () => {
    const game = await started(racks(3));
    const { record, par, rated } = await playThree(game);
    expect([record.racks, record.reason, rated]).to.eql([3, 'full', true]);
    expect(par).to.equal(record.moves.reduce((sum, { top }) => sum + top.points, 0));
    expect(engine.verify(record, lexicons.en).ok).to.equal(true);

    await tap('See your result');
    await sees(`${Math.floor((100 * record.score) / par)}% of par: ${record.score} of ${par}`);
    const words = record.moves.flatMap((turn) => [...turn.words.slice(0, 1), turn.top.words[0]]);
    expect(all('.turns a').map(nameOf)).to.eql(words.map(({ text }) => text));
    expect(await accessibilityFaults()).to.eql([]);

    const { text } = await share(game);
    expect(text)
      .to.match(/^3 racks\n/)
      .and.include('\n🟩⬜⬜\n');
    for (const word of words) expect(text).not.to.include(word.text);
  });

  it("compares a friend's link turn by turn", async () => {
    const sender = await started(racks(3));
    const { record } = await playThree(sender);
    await tap('See your result');
    const { url } = await share(sender);
    await leave();

    location.hash = new URL(url).hash;
    const game = await started('game="tiles" racks="7" storage="friend"');
    const { words, points } = record.moves[0];
    await sees('Friend 0');
    await game.play({ pass: true });
    await sees(`Friend ${points} `);
    await sees(`You Passed 0 Friend ${words[0].text} ${points} Top`);
    for (let turn = 1; turn < 3; turn++) await game.play({ pass: true });
    await tap('See your result');
    const [first] = await until(
      () => all('.turns tbody tr').length === 3 && all('.turns tbody tr'),
    );
    expect(screenText(first)).to.include(`Passed 0 ${words[0].text} ${points} ${words[0].text}`);
    await sees('Your friend won');
  });

  it('has the tops for its solution', async () => {
    const { record, par } = await playThree(await started(racks(3)));
    const view = await open(`${racks(3)} view="solution"`);
    await sees(`${par} points`, view);
    const steps = all('.step', view).map(nameOf);
    expect(steps).to.have.length(3);
    record.moves.forEach(({ top }, index) => expect(steps[index]).to.include(top.words[0].text));
  });
});

import {
  all,
  clock,
  engine,
  expect,
  find,
  heard,
  leave,
  lexicons,
  open,
  part,
  playGame,
  publishWords,
  screenText,
  sees,
  setAttribute,
  share,
  started,
  tap,
  TODAY,
  type,
  until,
} from './support/index.js';

/** One swap from an everyday word, a longer rare one, and a coarse one that is longer still. */
const LETTERS = ['CA', '', '', 'QUO', '', '', 'ARSE', '', '', 'XXXXXSXDXT']
  .map((row) => row.padEnd(10, 'X'))
  .join('');
const CAT = { from: 2, to: 99 };
const NOTHING = { from: 40, to: 41 };

const OWN_WORDS = await publishWords(['cat', 'quod', 'arses'], {
  alphabet: 'en',
  name: 'own',
  everyday: ['cat'],
  coarse: ['arses'],
});

const startBoard = () => started(`lexicon="${OWN_WORDS}" letters="${LETTERS}"`);

async function finishWith(game, ...moves) {
  for (const move of moves) await game.play(move);
  await game.finish();
}

async function lookUp(word) {
  (await find('input', 'Is this a word?')).select();
  await type(word);
  await tap('Check');
}

describe('advice', () => {
  it('is in everyday words, the switch adds rare ones, and neither is coarse', async () => {
    await finishWith(await startBoard(), NOTHING, { from: 42, to: 43 }, { from: 44, to: 45 });
    await tap('Review');
    await sees('The engine’s best game: 3');
    expect(screenText(), 'the answer waits to be asked for').not.to.contain('CAT');
    await tap('+3 · Show');
    await find('button.option', 'CAT +3');
    expect(all('.misses button'), 'one chance is one miss').to.have.length(1);

    await tap(find('label', 'Include rare words'));
    await sees('The engine’s best game: 7');
    await tap('+4 · Show');
    await find('button.option', 'QUOD +4');
    expect(screenText()).not.to.contain('ARSES');
    await tap('Watch');
    await sees('The engine’s game');
    expect(heard('solo-screen').map(({ screen }) => screen)).to.eql(['review', 'solution']);
  });

  it('owns up to a rare word where no everyday word scores', async () => {
    const game = await startBoard();
    await tap('Hint');
    await sees('Hint: CAT +3');
    await game.play(CAT);
    await tap('Hint');
    await sees('Hint: QUOD +4');
    await sees('Rare word');
    await finishWith(game, NOTHING);
    await tap('Review');
    await tap('Next');
    await find('button.option', 'No everyday word');
  });

  it('is held back until the day is over, where spoilers are', async () => {
    const game = await started('daily spoilers="next-day"');
    const opening = engine.solo.start(game.snapshot.board);
    const [poorest] = engine.solo.moves(opening, lexicons.is).sort((a, b) => a.points - b.points);
    await finishWith(game, poorest);
    await tap('Review');
    await sees('are shown when 17 March 2027 is over.');
    expect(screenText()).not.to.match(/Best|misses|Watch/);
    clock.set('2027-03-18T00:00Z');
    await sees('Biggest misses');
  });
});

describe('the words of a result', () => {
  it('link only to a publisher’s own address for their dictionary, and can be reported', async () => {
    const game = await startBoard();
    await finishWith(game, CAT);
    await part('share');
    await sees('CAT');
    expect(all('a')).to.have.length(0);
    expect(screenText()).not.to.contain('Report');
    await setAttribute(game, 'definition-url', '/define?q={word}');
    const link = await find('a', 'CAT');
    expect(link.href).to.match(/\/define\?q=cat$/);
    expect(link.rel).to.equal('noopener noreferrer');

    await setAttribute(game, 'reports', '');
    for (const name of ['Report a word', 'CAT', 'Offensive']) await tap(name);
    await tap('Offensive', { disabled: true });
    await lookUp('dog');
    await tap('Missing');
    await sees('DOG has been reported');
    expect(
      heard('solo-report').map(({ word, problem, lexicon }) => [word, problem, lexicon]),
    ).to.eql([
      ['CAT', 'offensive', 'own'],
      ['DOG', 'missing', 'own'],
    ]);
  });

  it('can be looked up for what can score here, and their links request nothing', async () => {
    const game = await open('seed="links"');
    await playGame(game);
    await lookUp('og');
    await sees('OG is too short to score in this game.');
    await lookUp('borð');
    await sees('BORÐ is in the dictionary. It can score in this game.');
    expect((await find('a', 'BORÐ')).href).to.equal('https://malid.is/leit/bor%C3%B0');
    const requested = performance.getEntriesByType('resource').map(({ name }) => name);
    expect(requested.join()).to.contain('is.lex').and.not.to.contain('malid.is');
    await setAttribute(game, 'definition-url', 'none');
    await until(() => !all('a').length);
  });

  it('list a special’s theme words, found and missed, and its title is shared', async () => {
    const practice = await startBoard();
    await finishWith(practice, CAT);
    const file = JSON.parse(await practice.exportHistory());
    const [record] = file.games;
    const special = { title: '<b>Pets</b>', words: ['CAT', 'QUOD'] };
    const games = [
      {
        ...record,
        version: Math.max(record.version, 2),
        deal: { ...record.deal, date: TODAY, special },
      },
    ];
    await leave();
    const game = await open(`lexicon="${OWN_WORDS}" daily storage="${crypto.randomUUID()}"`);
    await game.importHistory(JSON.stringify({ ...file, games }));
    await tap('Your result');
    await sees('<b>Pets</b> · 1 of 2 found');
    await sees('found CAT Missed QUOD');
    expect((await share(game)).text).to.match(/^Sóló · <b>Pets<\/b> · [^·]+$/m);
    await setAttribute(game, 'spoilers', 'next-day');
    await until(() => !screenText().includes('QUOD'));
  });
});

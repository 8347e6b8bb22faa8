// Pastes the manual's examples of theming and of a new language into the page.
import {
  all,
  boxOf,
  cells,
  emulate,
  engine,
  expect,
  find,
  heard,
  loadLexicon,
  mount,
  open,
  part,
  playGame,
  playMoves,
  publishWords,
  sees,
  snippets,
  tap,
  until,
} from './support/index.js';

const THEMING_EXAMPLES = await snippets('theming', 'html');

const styleOf = async (name) => getComputedStyle(await part(name));
const startTurns = (colour) =>
  until(async () => expect(await styleOf('start')).to.have.property('backgroundColor', colour));

/** Opens an example, with a widget if it has none, and runs its scripts. */
async function paste(code) {
  const game = mount(code.includes('<solo-game') ? code : `${code}<solo-game></solo-game>`);
  for (const script of document.querySelectorAll('main script')) new Function(script.text)();
  await game.ready;
  return game;
}

/** What each example of docs/theming.md must do, in the page's order. */
const THEMING = {
  'an accent alone': () => startTurns('rgb(179, 38, 30)'),
  async 'properties on an ancestor'(game) {
    await emulate({ dark: true });
    expect(await styleOf('frame')).to.include({
      backgroundColor: 'rgb(251, 233, 217)',
      width: '440px',
      colorScheme: 'light',
    });
    expect(await styleOf('start')).to.include({ borderRadius: '0px' });
    await game.start();
    expect(await styleOf('player')).to.include({ fontFamily: 'Georgia, serif' });
  },
  async 'an accent for light and one for dark'() {
    await startTurns('rgb(91, 60, 196)');
    await emulate({ dark: true });
    await startTurns('rgb(195, 177, 255)');
  },
  async parts(game) {
    expect(await styleOf('frame')).to.include({ outlineStyle: 'solid' });
    expect(await styleOf('start')).to.include({ textTransform: 'uppercase' });
    await game.start();
    await playMoves(game, 1);
    expect(await styleOf('ribbon')).to.include({ borderRadius: '99px' });
  },
  async 'an arrangement'() {
    await tap(part('start'));
    await cells();
    const [face, ...others] = all('[part~=clock]').map(boxOf);
    expect(others).to.eql([]);
    expect(face.x).to.be.above(boxOf(await find('solo-board')).right);
    expect(face.width).to.be.above(200);
  },
  async 'a house style'() {
    await find('[part~=start]', 'Deal me in');
    await find('h2', 'Letter Swap');
  },
};

describe('the manual on theming', () => {
  it('has a check for each example', () => {
    expect(THEMING_EXAMPLES).to.have.length(Object.keys(THEMING).length);
  });

  Object.entries(THEMING).forEach(([name, check], index) => {
    it(`shows ${name}`, async () => {
      await check(await paste(THEMING_EXAMPLES[index].code));
      expect(heard('solo-error')).to.eql([]);
    });
  });

  it('can style the parts that the manifest lists, and there are no others', async () => {
    const manifest = await (await fetch('/custom-elements.json')).json();
    const listed = manifest.modules[0].declarations[0].cssParts.map(({ name }) => name);
    const rules = listed.map((name) => `::part(${name}) { --reached-${name}: yes }`);
    const game = await open(`<style>${rules.join('')}</style><solo-game seed="parts"></solo-game>`);
    const reached = new Set();
    async function look(awaited) {
      await part(awaited);
      for (const element of all('[part]')) {
        const isReached = (name) => getComputedStyle(element).getPropertyValue(`--reached-${name}`);
        for (const name of element.part) reached.add(isReached(name) ? name : `not ${name}`);
      }
    }
    await look('start');
    await game.start();
    await playMoves(game, 1);
    await look('ribbon');
    await game.finish();
    await look('share');
    await Object.assign(game, { game: 'tiles' }).start();
    await look('tile');
    expect([...reached]).to.have.members(listed);
  });
});

describe('the manual on a new language', () => {
  const WORDS = 'ål öl är öga åra äta sjö kål räv hål låt tår söt nät rök mål sår röd'.split(' ');
  const example = async (index) =>
    (await snippets('languages', 'html')).filter(({ code }) => code.includes('messages')).at(index)
      .code;

  it('uses only public keys', async () => {
    const keys = (await example(0)).match(/(?<=^ +)\w+(?=: )/gm);
    const listed = await (await fetch('/docs/api.md')).text();
    expect(keys.length).to.be.above(10);
    expect(keys.filter((key) => !listed.includes(`\`${key}\``))).to.eql([]);
  });

  it('plays in Swedish, and its record passes', async () => {
    const address = await publishWords(WORDS, {
      alphabet: 'sv',
      letters: 'ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ',
    });
    const lexicon = await loadLexicon(address);
    const game = await paste((await example(0)).replace('/sv.lex', address));
    await sees('Byt plats på två bokstäver');
    await tap('Börja');
    await cells();
    const { upperCase, soloCounts } = lexicon.letters;
    expect([...upperCase].map((letter) => game.snapshot.board.split(letter).length - 1)).to.eql(
      soloCounts,
    );
    const { record } = await playGame(game, 1, lexicon);
    expect(engine.verify(record, lexicon)).to.eql({ ok: true, score: record.score });
  });

  it('shows a language with more than two plural forms', async () => {
    const game = await paste((await example(-1)).replace('/pl.lex', 'en'));
    await find('[lang=pl] [part~=start]', 'Graj');
    await game.start();
    await find('[lang=pl] *', 'punktów');
  });
});

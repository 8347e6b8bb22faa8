import {
  button,
  cells,
  emulate,
  expect,
  find,
  mount,
  newAddress,
  open,
  part,
  PHONE,
  playMoves,
  publish,
  sees,
  settle,
  tap,
  type,
} from './support/index.js';
import { accessibilityFaults } from './support/axe.js';
import { finishLesson } from './support/lesson.js';

/** Goes through every screen of a game by its buttons, calling `inspect` on each. */
async function tour(game, inspect) {
  async function visit(opener, title = opener) {
    await tap(opener);
    await find(':is(h2, h3):focus', title);
    await inspect(title);
  }
  await part('start');
  await inspect('start');
  await visit('Learn by playing', 'Lesson');
  await finishLesson(() => inspect('the end of the lesson'));
  for (const screen of ['Instructions', 'Calendar', 'Statistics']) {
    await visit(screen);
    await tap('Back');
  }
  await tap(part('start'));
  await cells();
  await playMoves(game, 5);
  await inspect('playing');
  if (game.snapshot.rack) {
    await type(game.snapshot.rack.replaceAll('?', '').slice(0, 2));
    await inspect('laying tiles');
    await tap('Exchange');
    await inspect('exchanging');
    await visit('Bag');
    await tap('Back');
  }
  await tap(part('finish'));
  await inspect('asking');
  await tap(part('finish'));
  await part('share');
  await inspect('result');
  await visit('Review');
  await sees('of the best.');
  await inspect('analysed');
  await tap('Back');
  await visit('Statistics');
  await tap('Erase');
  await inspect('confirming');
}

describe('axe', () => {
  for (const name of ['solo', 'tiles']) {
    for (const [setting, device] of [
      ['light, on a phone', PHONE],
      ['dark', { dark: true }],
      ['in forced colours at 200% zoom', { forcedColors: true, width: 450, height: 400, zoom: 2 }],
    ]) {
      it(`finds nothing on any screen of ${name}, ${setting}`, async () => {
        await emulate(device);
        const faults = [];
        await tour(await open(`game="${name}" daily theme="auto"`), async (screen) => {
          await settle();
          faults.push(...(await accessibilityFaults()).map((fault) => `${screen}: ${fault}`));
        });
        expect(faults).to.eql([]);
      });
    }
  }

  it('finds nothing on an error', async () => {
    mount(`<solo-game lexicon="${await publish(newAddress('bad.lex'), 'no words')}"></solo-game>`);
    await button('Retry');
    expect(await accessibilityFaults()).to.eql([]);
  });

  it('finds text legible under any accent alone, light and dark', async () => {
    const accents = ['#ffd400', '#777', '#e4002b', '#0057b8', '#000', '#fff'];
    const games = accents.flatMap((accent) =>
      ['light', 'dark'].map((theme) =>
        mount(
          `<solo-game theme="${theme}" storage="none" style="--solo-accent:${accent}"></solo-game>`,
        ),
      ),
    );
    await Promise.all(games.map((game) => game.ready.then(() => part('start', game))));
    const { violations, passes } = await window.axe.run({ runOnly: ['color-contrast'] });
    expect(violations.flatMap(({ nodes }) => nodes.map((node) => node.failureSummary))).to.eql([]);
    expect(passes[0].nodes.filter(({ html }) => html.includes('part="start"'))).to.have.length(
      games.length,
    );
  });
});

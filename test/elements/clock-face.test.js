import {
  button,
  cells,
  clock,
  emulate,
  expect,
  find,
  hears,
  open,
  part,
  press,
  reopen,
  replace,
  screenText,
  SECOND,
  tap,
  until,
} from './support/index.js';

/** Starts a game by a tap, and counts the ticks that it sounds. */
async function startClock(attributes) {
  const sound = { ticks: 0, devices: [] };
  replace(
    OscillatorNode.prototype,
    'start',
    (start) =>
      function (...values) {
        sound.ticks++;
        start.apply(this, values);
      },
  );
  replace(
    window,
    'AudioContext',
    (Device) =>
      class extends Device {
        constructor(...values) {
          super(...values);
          sound.devices.push(this);
        }
      },
  );
  await emulate({ motion: true });
  const game = await open(attributes);
  await tap(part('start'));
  await cells();

  /** Goes on until so many seconds are left, and tells how the clock looks. */
  async function withLeft(seconds, text) {
    // Sound takes real time to start.
    await until(() => sound.devices.every(({ state }) => state !== 'suspended'));
    clock.pass(game.snapshot.remainingMs - seconds * SECOND);
    const face = await part('clock');
    await until(() => screenText(face) === text, text);
    const [red, green] = getComputedStyle(face)
      .backgroundColor.match(/[\d.]+/g)
      .map(Number);
    const isLight = red > 200 || red < 1;
    return {
      shade: isLight ? 'light' : red > green * 3 ? 'red' : 'dark',
      blinks: face.getAnimations().length > 0,
    };
  }
  return { sound, withLeft };
}

describe('the clock', () => {
  it('darkens, counts in words, blinks, and is red and ticks at the end', async () => {
    const { sound, withLeft } = await startClock('lang="is"');
    expect(await withLeft(60, '1:00')).to.eql({ shade: 'light', blinks: false });
    await hears('60 sekúndur eftir.');
    expect(await withLeft(59, '0:59')).to.eql({ shade: 'dark', blinks: false });
    expect(await withLeft(16, '0:16')).to.eql({ shade: 'dark', blinks: false });
    expect(await withLeft(15, 'fimmtán')).to.eql({ shade: 'dark', blinks: true });
    await hears('15 sekúndur eftir.');
    await withLeft(6, 'sex');
    expect(sound.ticks).to.equal(0);
    const shades = [];
    for (const [index, word] of ['fimm', 'fjórar', 'þrjár', 'tvær', 'ein'].entries()) {
      shades.push((await withLeft(5 - index, word)).shade);
    }
    expect(shades).to.eql(['red', 'dark', 'red', 'dark', 'red']);
    expect(sound.ticks).to.equal(5);
  });

  it('can be muted and kept from blinking, and remembers that', async () => {
    const { sound, withLeft } = await startClock('');
    await tap('Mute');
    await tap('Instructions');
    await tap(find('label', 'blink'));
    expect(await withLeft(5, 'five')).to.eql({ shade: 'red', blinks: false });
    expect(sound.ticks).to.equal(0);
    await reopen();
    await find('button[aria-pressed=true]', 'Mute');
  });

  it('is silent under the muted attribute until the player turns the sound on', async () => {
    const { sound, withLeft } = await startClock('muted');
    await withLeft(6, 'six');
    await withLeft(5, 'five');
    expect(sound.ticks).to.equal(0);
    (await button('Mute')).focus();
    await press('Enter');
    await withLeft(4, 'four');
    expect(sound.ticks).to.equal(1);
  });

  it('opens its sound outside any tap, and unlocks it inside the next', async () => {
    const calls = [];
    let click;
    const note = (what) => calls.push(`${what} ${click?.eventPhase ? 'in' : 'outside'} a tap`);
    // As in Safari, where sound waits for a tap.
    class Locked {
      state = 'suspended';
      constructor() {
        note('opened');
      }
      resume = () => note('resumed');
      close() {}
    }
    replace(window, 'AudioContext', () => Locked);
    const game = await open();
    game.addEventListener('click', (event) => (click = event), true);
    await tap(part('start'));
    await part('cell');
    expect(calls).to.eql([]);
    clock.pass(SECOND);
    await until(() => calls.length);
    await tap(part('cell'));
    expect(calls).to.eql(['opened outside a tap', 'resumed in a tap']);
  });
});

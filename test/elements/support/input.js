// Real taps and keys. A tap is a finger's on a touch device, and the mouse's on any other.
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { clock, realPause } from './clock.js';
import { device, devtools, nextFrame } from './device.js';
import { button, centreOf, find, focused, isHit, nameOf, until } from './screen.js';

const DOUBLE_TAP_GAP_MS = 150;
const TAP_EVENTS = [
  ...['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'touchstart', 'touchend'],
  'click',
];

const touch = (type, ...touchPoints) => ['Input.dispatchTouchEvent', { type, touchPoints }];
const moveMouse = ({ x, y }) => sendMouse({ type: 'move', position: [x, y].map(Math.round) });

/** The steps of a gesture, by finger or mouse. */
export const pointer = {
  async down(point) {
    clock.pause();
    if (device.touch) return void (await devtools(touch('touchStart', point)));
    await moveMouse(point);
    await sendMouse({ type: 'down' });
  },
  async move(point) {
    await (device.touch ? devtools(touch('touchMove', point)) : moveMouse(point));
    await nextFrame();
  },
  async up() {
    await (device.touch ? devtools(touch('touchEnd')) : sendMouse({ type: 'up' }));
    await nextFrame();
  },
};

/** Taps a point at once, whatever lies there. */
export async function tapAt({ x, y }, { button = 'left', clickCount = 1 } = {}) {
  if (device.touch) {
    await devtools(touch('touchStart', { x, y }), touch('touchEnd'));
    // The click comes after the touch has been answered.
    await nextFrame();
  } else {
    const mouse = (type) => ['Input.dispatchMouseEvent', { type, x, y, button, clickCount }];
    await devtools(mouse('mousePressed'), mouse('mouseReleased'));
  }
}

/** Waits until a target can be pressed, scrolling to it if need be. A text names a button. */
async function reach(target, { disabled = false } = {}) {
  const element = await (typeof target === 'string' || target instanceof RegExp
    ? button(target)
    : target);
  await until(
    () => {
      if (!isHit(element)) element.scrollIntoView({ block: 'center', behavior: 'instant' });
      return (
        isHit(element) && element.matches(':disabled, button[aria-disabled=true]') === disabled
      );
    },
    `"${nameOf(element)}" to be within reach`,
  );
  return element;
}

/** Taps an element. If it moves away meanwhile, no one gets the tap, and this gives false. */
async function tryTap(element, options) {
  const listening = new AbortController();
  let hasLanded;
  const check = (event) => {
    hasLanded ??= event.composedPath().includes(element);
    if (hasLanded) return;
    event.stopImmediatePropagation();
    if (event.cancelable) event.preventDefault();
  };
  for (const type of TAP_EVENTS) {
    addEventListener(type, check, { capture: true, passive: false, signal: listening.signal });
  }
  await tapAt(centreOf(element), options);
  listening.abort();
  return hasLanded;
}

/**
 * Taps an element, the promise of one, or the button of that name, and gives the point. A second
 * passes on the clock first, so that two taps are never a double tap. It waits for a greyed button
 * to come alive, unless `disabled` is set.
 */
export async function tap(target, options) {
  clock.pause();
  for (let tries = 0; tries < 10; tries++) {
    const element = await reach(target, options);
    const point = centreOf(element);
    if (await tryTap(element, options)) return point;
  }
  throw new Error(`No tap lands on "${nameOf(await reach(target, options))}"`);
}

/** Taps twice on one spot. `between` waits for what the first tap does. */
export async function doubleTap(target, between = nextFrame) {
  const point = await tap(target);
  await between();
  clock.pause(DOUBLE_TAP_GAP_MS);
  await tapAt(point, { clickCount: 2 });
  await nextFrame();
}

/** Drags an element to another, or to a point. */
export async function drag(source, target, steps = 2) {
  const from = centreOf(await reach(source));
  const end = await target;
  const to = end instanceof Element ? centreOf(end) : end;
  await pointer.down(from);
  for (let step = 1; step <= steps; step++) {
    const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
    await pointer.move({ x: along('x'), y: along('y') });
  }
  // A finger that is lifted in motion flings, and the browser then swallows the next tap.
  if (device.touch) await realPause(150);
  await pointer.up();
}

/** Presses keys in turn, such as `Enter` or `Control+End`. */
export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
}

/** Types text, also letters that an American keyboard lacks. */
export const type = (text) =>
  devtools(
    ...[...text].flatMap((key) => [
      ['Input.dispatchKeyEvent', { type: 'keyDown', key, text: key }],
      ['Input.dispatchKeyEvent', { type: 'keyUp', key }],
    ]),
  );

export async function tabTo(name) {
  for (let presses = 0; !focused().includes(name); presses++) {
    if (presses === 40) throw new Error(`Tab never reaches "${name}"`);
    await press('Tab');
  }
}

/** Moves the cursor with the arrow keys, on a board of `side` columns. */
export function walk(from, to, side) {
  const rows = Math.floor(to / side) - Math.floor(from / side);
  const columns = (to % side) - (from % side);
  return press(
    ...Array(Math.abs(rows)).fill(rows < 0 ? 'ArrowUp' : 'ArrowDown'),
    ...Array(Math.abs(columns)).fill(columns < 0 ? 'ArrowLeft' : 'ArrowRight'),
  );
}

/** Chooses an option of the menu of modes. Its list is the system's, which no test can tap. */
export async function choose(name) {
  const menu = await find('select');
  const option = await until(() => [...menu.options].find(({ text }) => text === name), name);
  menu.value = option.value;
  menu.dispatchEvent(new Event('change', { bubbles: true }));
}

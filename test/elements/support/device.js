// The reader's device: its window, its settings, and the colours that reach its screen.
import { executeServerCommand } from '@web/test-runner-commands';

export const DESKTOP = { width: 900, height: 1000 };
export const PHONE = { width: 320, height: 700, touch: true };

const DEFAULTS = {
  ...DESKTOP,
  touch: false,
  zoom: 1,
  zone: 'UTC',
  dark: false,
  motion: false,
  forcedColors: false,
  print: false,
};

/** The settings now in force. */
export const device = {};

/** Sends `[method, params]` pairs to Chromium in one go, and gives their results. */
export const devtools = (...commands) => executeServerCommand('devtools', commands);

export const nextFrame = () => new Promise(requestAnimationFrame);

/** Waits until what has been drawn is laid out and observed, and its handlers have run. */
export async function settle() {
  await nextFrame();
  await nextFrame();
}

function commandsFor({ width, height, touch, zoom, zone, dark, motion, forcedColors, print }) {
  const features = Object.entries({
    'prefers-color-scheme': dark ? 'dark' : 'light',
    'prefers-reduced-motion': motion ? 'no-preference' : 'reduce',
    'forced-colors': forcedColors ? 'active' : 'none',
  }).map(([name, value]) => ({ name, value }));
  const metrics = { width, height, deviceScaleFactor: zoom, mobile: touch };
  return [
    ['Emulation.setDeviceMetricsOverride', metrics],
    ['Emulation.setTouchEmulationEnabled', { enabled: touch }],
    ['Emulation.setTimezoneOverride', { timezoneId: zone }],
    ['Emulation.setEmulatedMedia', { media: print ? 'print' : 'screen', features }],
  ];
}

/** Changes any of the settings in `DEFAULTS`, until the test ends. */
export async function emulate(changes) {
  if (Object.entries(changes).every(([name, value]) => device[name] === value)) return;
  await devtools(...commandsFor(Object.assign(device, changes)));
  await settle();
}

export const resetDevice = () => emulate(DEFAULTS);

/** The colours in a box of the window, as `[r, g, b]`, row by row. */
export async function pixelsIn({ x, y, width, height }) {
  const [{ data }] = await devtools(['Page.captureScreenshot', { optimizeForSpeed: true }]);
  const png = await (await fetch(`data:image/png;base64,${data}`)).blob();
  const image = await createImageBitmap(png);
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const flat = context.getImageData(...[x, y, width, height].map(Math.round)).data;
  return Array.from({ length: flat.length / 4 }, (_, i) => [...flat.slice(4 * i, 4 * i + 3)]);
}

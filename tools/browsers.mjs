import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Keeps Chromium off the network, and lets it start as root, as in a container. */
export const CHROMIUM_ARGUMENTS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** The first of these programs that is on the PATH. */
export const findOnPath = (...names) =>
  names
    .flatMap((name) =>
      (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
    )
    .find(existsSync);

export const findChromium = () =>
  process.env.CHROME_PATH ?? findOnPath('chromium', 'chromium-browser', 'google-chrome');

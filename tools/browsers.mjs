import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { run, stop } from './commands.mjs';

const IS_ROOT = process.getuid?.() === 0;

const firstIn = (folders, names) =>
  names
    .flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)))
    .find(existsSync);

/** The first of these programs that is on the PATH. */
export const findOnPath = (...names) => firstIn((process.env.PATH ?? '').split(delimiter), names);

/** Chromium without its windows, which opens a fresh profile several times as fast. */
const HEADLESS_SHELL = 'chromium-headless-shell';

export const findChromium = () =>
  process.env.CHROME_PATH ||
  findOnPath(HEADLESS_SHELL) ||
  findOnPath('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser') ||
  firstIn(
    ['/Applications', join(homedir(), 'Applications')],
    ['Google Chrome', 'Chromium'].map((app) => `${app}.app/Contents/MacOS/${app}`),
  ) ||
  firstIn(
    ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) => process.env[name]),
    ['Google/Chrome', 'Chromium'].map((maker) => `${maker}/Application/chrome.exe`),
  );

/** Playwright's options for starting the system's Chromium. */
export const chromiumOptions = (...args) => ({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', ...args],
});

/** Installs Debian packages where that needs no password. Resolves with whether it did. */
async function installDebianPackages(packages) {
  if (!findOnPath('apt-get') || !(IS_ROOT || findOnPath('sudo'))) return false;
  console.error(`Installing ${packages.join(', ')} with apt-get`);
  const apt = (...args) => {
    const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
    const [program, ...rest] = IS_ROOT ? command : ['sudo', '--non-interactive', ...command];
    return run(program, rest, { stdio: ['ignore', 'ignore', 'inherit'] });
  };
  // One unreachable source fails the update, though Debian's own lists have arrived.
  await apt('update');
  return apt('install', '--yes', ...packages);
}

const INSTALL_COMMANDS = [
  ['snap', 'sudo snap install chromium'],
  ['apt-get', 'sudo apt-get update && sudo apt-get install chromium'],
  ['dnf', 'sudo dnf install chromium'],
  ['pacman', 'sudo pacman -S chromium'],
  ['zypper', 'sudo zypper install chromium'],
  ['apk', 'sudo apk add chromium'],
];

function installCommand() {
  if (process.platform === 'darwin') return 'brew install --cask google-chrome';
  if (process.platform === 'win32') return 'winget install Google.Chrome';
  return INSTALL_COMMANDS.find(([manager]) => findOnPath(manager))?.[1];
}

/** Makes sure that there is a Chrome or Chromium, or stops and says how to get one. */
export async function requireChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) {
    stop(`CHROME_PATH is "${CHROME_PATH}", and there is no such file.`);
  }
  if (findChromium() || ((await installDebianPackages([HEADLESS_SHELL])) && findChromium())) return;
  const command = installCommand();
  stop(
    'The tests need Chrome or Chromium. ' +
      (command ? `Install it with:\n\n  ${command}\n\n` : 'Install it.\n') +
      'If you have one already, set CHROME_PATH to its program file.',
  );
}

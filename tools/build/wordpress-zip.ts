// Makes dist/solo-game-wordpress.zip, from wordpress/ and the rest of dist/.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { buildSync, transformSync } from 'esbuild';
import { zipSync } from 'fflate';

type Files = Record<string, Uint8Array>;

// A zip holds local time, so this gives the same bytes in every time zone.
const FILE_TIME = new Date(2020, 0, 1);
const UPLOAD_LIMIT = 2 * 1024 * 1024;

function readFolder(folder: string, prefix = ''): Files {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [prefix + name.replaceAll(sep, '/'), readFileSync(join(folder, name))]),
  );
}

/** Whatever `solo-game copy` gives any other site, licences included. */
function copyWidget(): Files {
  const folder = mkdtempSync(join(tmpdir(), 'solo-wordpress-'));
  try {
    execFileSync(process.execPath, ['dist/cli.js', 'copy', folder], { stdio: 'pipe' });
    return readFolder(folder, 'widget/');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function bundle(name: string): Uint8Array {
  const entryPoints = [`wordpress/scripts/${name}.ts`];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, target: 'es2022', write: false });
  return outputFiles[0].contents;
}

/** The CSS that the manual tells every site to paste. */
function readHoldSpaceCss(): Uint8Array {
  const blocks = readFileSync('docs/embedding.md', 'utf8').match(/(?<=^```css\s)[^`]+/gm) ?? [];
  const css = blocks.filter((block) => block.includes(':not(:defined)')).join('');
  if (!css) throw new Error('docs/embedding.md has no CSS for solo-game:not(:defined).');
  return Buffer.from(transformSync(css, { loader: 'css', minifyWhitespace: true }).code.trim());
}

function readMainFile(): Uint8Array {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const source = readFileSync('wordpress/plugin/solo-game.php', 'utf8');
  return Buffer.from(source.replace(/(?<=Version: +)0\.0\.0/, version));
}

const files: Files = {
  ...readFolder('wordpress/plugin'),
  ...copyWidget(),
  'solo-game.php': readMainFile(),
  'block.js': bundle('block'),
  'reader.js': bundle('reader'),
  'hold-space.css': readHoldSpaceCss(),
};
const entries = Object.keys(files)
  // The plugin writes these itself: see write_script_copies().
  .filter((name) => !name.endsWith('.lex.js'))
  // The plugin uses the loader.
  .filter((name) => name !== 'widget/solo-game.js')
  .sort()
  .map((name) => [`solo-game/${name}`, files[name]]);
const zip = zipSync(Object.fromEntries(entries), { mtime: FILE_TIME, level: 9 });
if (zip.length > UPLOAD_LIMIT) {
  throw new Error(`The plugin is ${zip.length} bytes, and PHP takes ${UPLOAD_LIMIT} by default.`);
}
writeFileSync('dist/solo-game-wordpress.zip', zip);

// Makes dist/solo-game-wordpress.zip, from wordpress/ and the rest of dist/.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, sep } from 'node:path';
import { buildSync, transformSync } from 'esbuild';
import { zipSync } from 'fflate';
import { mo, po } from 'gettext-parser';
import { writeIfChanged } from '../stamp.ts';

type Files = Record<string, Uint8Array>;

// A zip holds local time, so this gives the same bytes in every time zone.
const FILE_TIME = new Date(2020, 0, 1);
const UPLOAD_LIMIT = 2 * 1024 * 1024;
const SCRIPTS = ['block', 'desk-site', 'reader', 'upload'];
/** WordPress's locales, and the translation that each gets. */
const LOCALES = { is_IS: 'is_IS', nb_NO: 'nb_NO', nn_NO: 'nb_NO' };
/**
 * The plugin writes the dictionaries' script copies itself, and uses the loader. It has no public
 * page, where a visitor could open a coming day.
 */
const NOT_FOR_WORDPRESS = /\.lex\.js$|^widget\/(solo-game\.js|embed\.\w+|desk\.html)$/;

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

function bundleScripts(): Files {
  const { outputFiles } = buildSync({
    entryPoints: SCRIPTS.map((name) => `wordpress/scripts/${name}.ts`),
    bundle: true,
    minify: true,
    target: 'es2022',
    // jsonc-parser's `main` hides its imports from a bundler.
    mainFields: ['module', 'main'],
    outdir: '.',
    write: false,
  });
  return Object.fromEntries(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}

/** A .mo file for PHP, and the same texts as JSON for the block editor. */
function compileTranslations(): Files {
  const files: Files = {};
  for (const [locale, source] of Object.entries(LOCALES)) {
    const catalogue = po.parse(readFileSync(`wordpress/languages/${source}.po`));
    const texts = Object.values(catalogue.translations['']);
    const messages = Object.fromEntries(
      texts.map(({ msgid, msgstr }) => [msgid, msgid ? msgstr : { lang: locale }]),
    );
    files[`languages/solo-game-${locale}.mo`] = mo.compile(catalogue);
    files[`languages/solo-game-${locale}-solo-game-block.json`] = Buffer.from(
      JSON.stringify({ locale_data: { messages } }),
    );
  }
  // The template for other languages is any translation, emptied.
  const template = po.parse(readFileSync('wordpress/languages/nb_NO.po'));
  for (const context of Object.values(template.translations)) {
    for (const text of Object.values(context)) if (text.msgid) text.msgstr = [''];
  }
  delete template.translations[''][''];
  files['languages/solo-game.pot'] = po.compile({ ...template, headers: {} });
  return files;
}

/** The CSS that the manual tells every site to paste. */
function readHoldSpaceCss(): Uint8Array {
  const pages = ['embedding', 'daily-puzzle'].map((name) => readFileSync(`docs/${name}.md`));
  const blocks = pages.join('').match(/(?<=^```css\s)[^`]+/gm) ?? [];
  const css = blocks.filter((block) => block.includes(':not(:defined)')).join('');
  if (!css) throw new Error('The manual has no CSS for solo-game:not(:defined).');
  return Buffer.from(transformSync(css, { loader: 'css', minifyWhitespace: true }).code.trim());
}

const files: Files = {
  ...readFolder('wordpress/plugin'),
  ...copyWidget(),
  ...bundleScripts(),
  ...compileTranslations(),
  'widget/desk.js': readFileSync('dist/desk.js'),
  'widget/desk.css': readFileSync('dist/desk.css'),
  'hold-space.css': readHoldSpaceCss(),
};
const names = Object.keys(files)
  .filter((name) => !NOT_FOR_WORDPRESS.test(name))
  .sort();

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
const hash = createHash('sha256');
for (const name of names) hash.update(name).update(files[name]);
const build = `${version}-${hash.digest('hex').slice(0, 10)}`;
for (const name of ['solo-game.php', 'readme.txt']) {
  const text = Buffer.from(files[name]).toString();
  files[name] = Buffer.from(text.replace('0.0.0', version).replace("'unbuilt'", `'${build}'`));
}

const entries = names.map((name) => [`solo-game/${name}`, files[name]]);
const zip = zipSync(Object.fromEntries(entries), { mtime: FILE_TIME, level: 9 });
if (zip.length > UPLOAD_LIMIT) {
  throw new Error(`The plugin is ${zip.length} bytes, and PHP takes ${UPLOAD_LIMIT} by default.`);
}
writeIfChanged('dist/solo-game-wordpress.zip', zip);

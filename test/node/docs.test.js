import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { ROOT } from '../../tools/commands.mjs';
import { readPage, snippets, withoutCode } from '../../tools/docs/snippets.mjs';

const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => posix.join(folder, name)),
);

/** In the checkout, the package can import itself by its name. */
async function runModule(code) {
  const args = ['--input-type=module', '--eval', code];
  return (await promisify(execFile)(process.execPath, args, { cwd: ROOT })).stdout;
}

/** What the comments after `console.log` say is printed; an ellipsis stands for anything. */
const promisedLines = (code) =>
  [...code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(
    ([, line]) =>
      new RegExp(
        `^${line
          .replace(/[^\p{L}\d …]/gu, '\\$&')
          .replace(/ ?… ?/g, '[^]*')
          .replaceAll(' ', '\\s+')}$`,
        'm',
      ),
  );

for (const page of ['docs/engine.md', 'docs/verifying.md']) {
  describe(`the modules in ${page}`, () => {
    const modules = snippets(page, 'js');
    it('are there', () => assert.ok(modules.length));
    for (const { heading, code } of modules) {
      it(`"${heading}" runs, and prints what it says`, async () => {
        const output = await runModule(code);
        assert.match(output, /\S/);
        assert.doesNotMatch(output, /undefined|NaN/);
        for (const line of promisedLines(code)) assert.match(output, line);
      });
    }
  });
}

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...withoutCode(readPage(page)).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page, link) {
  const [path, anchor] = decodeURI(link).split('#');
  const target = path ? posix.join(posix.dirname(page), path) : page;
  if (target.startsWith('..') || !existsSync(join(ROOT, target))) return false;
  return !anchor || !target.endsWith('.md') || anchorsOf(target).includes(anchor);
}

describe('relative links and npm scripts', () => {
  const { scripts } = JSON.parse(readPage('package.json'));
  for (const page of PAGES) {
    it(`exist, in ${page}`, () => {
      const prose = withoutCode(readPage(page)).replace(/`[^`\n]*`/g, '');
      const links = [...prose.matchAll(/(?:\]\(|(?:src|srcset|href)=")([^\s)"]+)/g)]
        .map(([, link]) => link)
        .filter((link) => !/^\w+:/.test(link));
      const named = readPage(page).match(/(?<=npm run )\w[\w:-]*\w/g) ?? [];
      const missing = [
        ...links.filter((link) => !resolves(page, link)),
        ...named.filter((name) => !(name in scripts)),
      ];
      assert.deepEqual(missing, []);
    });
  }
});

describe('the manual', () => {
  /** The generated reference, the file formats, and the licence notices that go with the files. */
  const NOT_COUNTED = ['docs/api.md', 'docs/file-formats.md', 'DATA-LICENSES.md'];
  const MAX_WORDS = 15_000;

  it(`is under ${MAX_WORDS} words as wc counts them, without ${NOT_COUNTED.join(', ')}`, () => {
    const counted = PAGES.filter((page) => !NOT_COUNTED.includes(page));
    const words = counted.map(readPage).join('\n').match(/\S+/g).length;
    assert.ok(words < MAX_WORDS, `It has ${words}.`);
  });

  it('is all listed in the README', () => {
    const readme = readPage('README.md');
    const unlisted = PAGES.filter((page) => page !== 'README.md' && !readme.includes(`(${page})`));
    assert.deepEqual(unlisted, []);
  });

  it('uses the loader in its snippets, names their words, and gives a daily a series', () => {
    const tags = PAGES.flatMap((page) => snippets(page, 'html', 'tsx')).flatMap(
      ({ code }) => code.match(/<(solo-game|script|iframe)\b[^>]*>/g) ?? [],
    );
    const isAmiss = (tag) =>
      tag.includes('solo-game.js') ||
      (!tag.startsWith('<script') && !tag.includes('lexicon=')) ||
      (/\bdaily\b/.test(tag) && !tag.includes('series='));
    assert.deepEqual(tags.filter(isAmiss), []);
  });

  it('keeps the command that downloads BÍN out of the blocks that tests run', () => {
    const blocks = PAGES.flatMap((page) => snippets(page, 'sh'));
    assert.deepEqual(
      blocks.filter(({ code }) => code.includes('--bin')),
      [],
    );
  });
});

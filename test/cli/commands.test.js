import assert from 'node:assert/strict';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { compileLexicon } from '../../src/lexicon/compile.ts';
import { readPage } from '../../tools/docs/snippets.mjs';
import { folderWith, shipped } from './support.js';

const small = folderWith({
  'small.lex': await compileLexicon(['öl', 'þjóð', 'ás', 'bók', 'api'], { alphabet: 'is' }),
  'list.txt': 'hestur\n',
});

describe('lexicon list', () => {
  it("prints only the words, in the alphabet's order", async () => {
    const { code, out, err } = await small.run('lexicon list small.lex');
    assert.deepEqual([code, out], [0, 'API\nÁS\nBÓK\nÞJÓÐ\nÖL\n']);
    assert.match(err, /^5 words in "custom"/);
  });

  it('prints all of a shipped dictionary, as a list that builds the same words', async () => {
    const { out } = await small.run('lexicon list en');
    const { lexicon } = await folderWith().build('- --alphabet en', out);
    assert.equal(lexicon.size, (await shipped('en')).size);
    assert.equal(`${[...lexicon.words()].join('\n')}\n`, out);
  });

  it('ends quietly when its reader closes the pipe', async () => {
    const child = small.start('lexicon list is');
    const ended = Promise.all([once(child, 'close'), text(child.stderr)]);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    assert.deepEqual(await ended, [[0, null], '']);
  });

  it('refuses what is not a dictionary', () =>
    small.fails('lexicon list list.txt', /^list\.txt: .*not a .*dictionary/));
});

describe('lexicon check', () => {
  it('finds words in any case, composed or not', async () => {
    const result = await small.run(`lexicon check small.lex Bók ${'þjóð'.normalize('NFD')}`);
    assert.deepEqual(result, { code: 0, out: 'BÓK: yes\nÞJÓÐ: yes\n', err: '' });
  });

  it('exits with 1 if one is missing', async () => {
    const result = await small.run('lexicon check small.lex bok ás help');
    assert.deepEqual(result, { code: 1, out: 'BOK: no\nÁS: yes\nHELP: no\n', err: '' });
  });

  it('needs a word', () => small.fails('lexicon check small.lex', /at least one word/));
});

describe('help', () => {
  const COMMANDS = [
    'lexicon build',
    'lexicon list',
    'lexicon check',
    'copy',
    'verify',
    'solve',
    'compose',
    'serve',
  ];

  it('lists the commands', async () => {
    const { code, out } = await small.run('--help');
    assert.deepEqual([code, out.match(/(?<=^ {2})\w+( \w+)?/gm)], [0, COMMANDS]);
  });

  for (const name of COMMANDS) {
    it(`gives the options of ${name} that the manual does`, async () => {
      const { code, out } = await small.run(`${name} --help`);
      assert.equal(code, 0);
      assert.ok(out.startsWith(`Usage: solo-game ${name} `));
      const section = readPage('docs/command.md').split(`\n## ${name}\n`)[1].split('\n## ')[0];
      assert.deepEqual(
        new Set(out.match(/(?<=^ {2})--[\w-]+/gm)),
        new Set(section.match(/(?<=`)--[\w-]+/g)),
      );
    });
  }

  it('is offered for no command, or an unknown one', async () => {
    await small.fails([], /^Name a command/);
    await small.fails('lexicon make', /^There is no command "lexicon make"/);
  });

  it('has the version', async () => {
    const { version } = JSON.parse(readPage('package.json'));
    assert.equal((await small.run('--version')).out, `${version}\n`);
  });
});

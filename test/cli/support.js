// Runs the built command, as an editor would, in a folder of its own.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after } from 'node:test';
import { builtFile, DIST } from '../../bench/support/built.ts';
import { loadLexicon } from '../../src/lexicon/load.ts';
import { ROOT } from '../../tools/commands.mjs';

export const fixturePath = (name) => join(ROOT, 'test/fixtures', name);
export const wordList = (name) => readFileSync(fixturePath(`word-lists/${name}`));

export const shipped = (name) => loadLexicon(builtFile(`lexicons/${name}.lex`));

const scratch = mkdtempSync(join(tmpdir(), 'solo-command-'));
after(() => rmSync(scratch, { recursive: true }));

/** A new folder that holds `files`. Arguments are a list, or one string split at its spaces. */
export function folderWith(files = {}) {
  const root = mkdtempSync(join(scratch, 'case-'));
  const folder = {
    path: (name = '') => join(root, name),
    has: (name) => existsSync(folder.path(name)),
    read: (name) => readFileSync(folder.path(name)),
    write: (name, content) => writeFileSync(folder.path(name), content),
    lexicon: (name) => loadLexicon(folder.read(name)),
    start(args) {
      const list = Array.isArray(args) ? args : args.split(' ');
      return spawn(process.execPath, [join(DIST, 'cli.js'), ...list], { cwd: root });
    },
    async run(args, input = '') {
      const child = folder.start(args);
      // A command that refuses its input does not wait for the rest.
      child.stdin.on('error', () => {}).end(input);
      const closed = new Promise((resolve) => child.on('close', resolve));
      const [out, err, code] = await Promise.all([text(child.stdout), text(child.stderr), closed]);
      return { code, out, err };
    },
    /** Builds out.lex, which must succeed. Gives the dictionary, its words and the summary. */
    async build(args, input) {
      const { code, out, err } = await folder.run(`lexicon build ${args} --out out.lex`, input);
      assert.deepEqual([code, out], [0, ''], err);
      const lexicon = await folder.lexicon('out.lex');
      return {
        lexicon,
        summary: err,
        get words() {
          return [...lexicon.words()].join(' ');
        },
      };
    },
    /** Runs a command that must stop with one message, and no stack. */
    async fails(args, message, input) {
      const { code, out, err } = await folder.run(args, input);
      assert.deepEqual([code, out], [2, ''], err);
      assert.match(err.match(/^solo-game: (.*)/m)?.[1] ?? err, message);
      assert.doesNotMatch(err, /^\s+at /m);
    },
  };
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  return folder;
}

export const utf16 = (text) => Buffer.from(text, 'utf16le');
export const latin1 = (text) => Buffer.from(text, 'latin1');

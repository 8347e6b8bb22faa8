import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { parseAst } from 'rollup/parseAst';
import { readChunk } from '../../tools/build/chunk-functions.mjs';
import { unnestTemplates } from '../../tools/build/flatten-templates.mjs';
import { keepLitPrivate } from '../../tools/build/keep-lit-private.mjs';
import { shortenCssProperties, shortenMembers } from '../../tools/build/shorten-names.mjs';
import { squeezeCss, squeezeHtml } from '../../tools/build/squeeze-templates.mjs';
import { nodesIn } from '../../tools/build/syntax.mjs';
import { DIST } from '../pages/support/site.js';

const isTemplate = ({ type }) => type === 'TemplateLiteral';
const nestedTemplatesIn = (code) =>
  nodesIn(parseAst(code))
    .filter(isTemplate)
    .flatMap(({ expressions }) => nodesIn(expressions).filter(isTemplate))
    .map(({ start, end }) => code.slice(start, end));

describe('the classic scripts', () => {
  const parts = readdirSync(new URL('parts', DIST)).map((name) => `parts/${name}`);
  const names = ['solo-game.js', 'solo-loader.min.js', 'solo-worker.js', 'embed.js', ...parts];
  const scripts = names.map((name) => [name, readFileSync(new URL(name, DIST), 'utf8')]);

  it('hold no nested template literal, whose spaces a page optimizer would drop', () => {
    for (const [name, code] of scripts) assert.deepEqual(nestedTemplatesIn(code), [], name);
  });

  it('start with a byte order mark', () => {
    for (const [name, code] of scripts) assert.equal(code[0], '\ufeff', name);
  });
});

describe('the build', () => {
  it('flattens a nested template to the same text', () => {
    const code = '`a ${[1, 2].map((n) => ` "${n}"\\n ${`${n + 1}`}`)} b${1}${2}`.length + `${0}`';
    const flat = unnestTemplates(code);
    assert.notDeepEqual(nestedTemplatesIn(code), []);
    assert.deepEqual(nestedTemplatesIn(flat), []);
    assert.equal(eval(flat), eval(code));
  });

  it('gives a template the same spaces however it is wrapped', () => {
    const pieces =
      '<p|class="a  b"|title="x > y">|One|<b>two</b>|\0|<solo-clock></solo-clock>|</p>|<button>|Go|</button>|now';
    const gap = fc.constantFrom(' ', '\n', '\n      ', '  \t');
    const gaps = fc.array(gap, { minLength: 12, maxLength: 12 });
    fc.assert(
      fc.property(gaps, (spaces) =>
        assert.equal(
          squeezeHtml(pieces.replaceAll('|', (_, at) => spaces[at % spaces.length])),
          '<p class="a  b" title="x > y">One <b>two</b> \0 <solo-clock></solo-clock></p><button>Go</button> now',
        ),
      ),
      { seed: 1 },
    );
  });

  it('keeps the spaces that CSS needs', () => {
    assert.equal(
      squeezeCss("a :hover > b {\n  content: ', ';\n  top: calc(0.5px + 1em); /* it's so */\n}"),
      "a :hover>b{content:', ';top:calc(.5px + 1em)}",
    );
  });

  it('renames private CSS properties alike everywhere, and refuses one that is pieced together', () => {
    assert.deepEqual(
      shortenCssProperties(['--_ink:var(--solo-text);--_ink-2:0', 'set("--_ink-2")']),
      ['--_0:var(--solo-text);--_1:0', 'set("--_1")'],
    );
    assert.throws(() => shortenCssProperties(['`--_rank-${rank}`']), /whole/);
  });

  it('renames private methods alike everywhere, but no name of data, a string, the DOM or a host', () => {
    const [defined, used] = shortenMembers(
      [
        'class A { inTurn() {} revision() {} judge() {} append() {} pull() {} }',
        'const { inTurn } = a; a.inTurn({ revision: 1 }, "judge"); a.append(); a.pull();',
      ],
      ['pull'],
    );
    const [, short] = /A \{ (\w\w?)\(\)/.exec(defined);
    assert.equal(
      defined,
      `class A { ${short}() {} revision() {} judge() {} append() {} pull() {} }`,
    );
    assert.equal(
      used,
      `const { ${short}:inTurn } = a; a.${short}({ revision: 1 }, "judge"); a.append(); a.pull();`,
    );
  });

  it('fails when Lit is not as its patches expect', () => {
    const { transform } = keepLitPrivate();
    assert.throws(() => transform('export {};', 'node_modules/lit-html/lit-html.js'), /not there/);
  });

  it('refuses a variable that one part changes and another reads', () => {
    const code = 'let count = 0; const add = () => count++; export { count as c, add as a };';
    assert.throws(() => readChunk(code), /"count"/);
  });
});

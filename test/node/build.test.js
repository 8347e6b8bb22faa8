import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { describe, it } from 'node:test';
import { parseAst } from 'rollup/parseAst';

const DIST = new URL('../../dist/', import.meta.url);
const read = (name) => readFileSync(new URL(name, DIST), 'utf8');
const inFolder = (folder) =>
  readdirSync(new URL(folder, DIST))
    .filter((name) => name.endsWith('.js'))
    .map((name) => `${folder}/${name}`);

describe('the classic scripts', () => {
  const entries = ['solo-game.js', 'solo-loader.min.js', 'solo-worker.js', 'embed.js', 'desk.js'];
  const names = [...entries, ...inFolder('parts')];

  it('hold no template literal, whose spaces a page optimizer would drop', () => {
    for (const name of names) {
      assert.ok(!JSON.stringify(parseAst(read(name))).includes('"type":"TemplateLiteral"'), name);
    }
  });

  it('start with a byte order mark', () => {
    for (const name of names) assert.equal(read(name)[0], '\ufeff', name);
  });
});

it('nothing that a site runs imports a package that the site lacks', () => {
  const { dependencies } = JSON.parse(read('../package.json'));
  const isInstalled = (id) =>
    Object.keys(dependencies).some((name) => `${id}/`.startsWith(`${name}/`));
  for (const name of ['index.js', 'engine.js', 'cli.js', ...inFolder('modules')]) {
    const ids = parseAst(read(name)).body.flatMap(({ source }) => source?.value ?? []);
    const packages = ids.filter((id) => !id.startsWith('.') && !isBuiltin(id));
    assert.deepEqual(
      packages.filter((id) => !isInstalled(id)),
      [],
      name,
    );
  }
});

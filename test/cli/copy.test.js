import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { after, describe, it } from 'node:test';
import { zipSync } from 'fflate';
import { builtFile, DIST } from '../../bench/support/built.ts';
import { download } from '../../src/cli/bin/download.ts';
import { amendLexicon } from '../../src/lexicon/amend.ts';
import { compileLexicon } from '../../src/lexicon/compile.ts';
import { loadLexicon } from '../../src/lexicon/load.ts';
import { wrapAsScript } from '../../src/lexicon/script-copy.ts';
import { folderWith, shipped, wordList } from './support.js';

const filesIn = (path) =>
  readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath ?? entry.path, entry.name).slice(path.length + 1))
    .sort();

describe('copy', () => {
  it('writes the hosted files and their licences, and leaves others and old parts', async () => {
    const folder = folderWith();
    mkdirSync(folder.path('solo/parts'), { recursive: true });
    const own = ['mine.txt', join('parts', 'older.js')];
    for (const name of [...own, 'solo-game.js']) folder.write(`solo/${name}`, 'old');
    const { code, out } = await folder.run('copy solo');
    assert.equal(code, 0);
    assert.equal(
      out,
      '<script src="/solo/solo-loader.min.js" defer></script>\n<solo-game></solo-game>\n',
    );
    const copied = filesIn(folder.path('solo'));
    const needed = [
      ...['embed.css', 'embed.html', 'embed.js', 'solo-game.js', 'solo-worker.js'],
      ...['solo-loader.min.js', 'DATA-LICENSES.md', 'LICENSE', ...own],
      ...['parts', 'lexicons'].flatMap((name) =>
        readdirSync(join(DIST, name)).map((file) => join(name, file)),
      ),
    ];
    assert.deepEqual(
      needed.filter((name) => !copied.includes(name)),
      [],
    );
    assert.deepEqual(
      copied.filter((name) => /^(desk|cli|engine|index|modules|types)|\.zip$/.test(name)),
      [],
    );
    for (const name of copied.filter((name) => !own.includes(name) && !/^[A-Z]/.test(name))) {
      assert.ok(folder.read(`solo/${name}`).equals(builtFile(name)), name);
    }
  });

  it('leaves out all the files of a dictionary that --lexicons does not name', async () => {
    const folder = folderWith();
    const { out } = await folder.run('copy solo --lexicons en');
    assert.deepEqual(filesIn(folder.path('solo/lexicons')), ['en.lex', 'en.lex.js']);
    assert.match(out, /<solo-game lexicon="en">/);
    folder.write('solo/lexicons/nb.lex', 'earlier');
    const { err } = await folder.run('copy solo --lexicons is,en');
    assert.match(err, /An earlier copy left lexicons\/nb\.lex\./);
    assert.ok(folder.has('solo/lexicons/is-tiles.lex'));
  });

  it('gives the desk, with the names of the dictionaries, only for --desk, and tells of an old one', async () => {
    const folder = folderWith();
    await folder.run('copy . --desk --lexicons en');
    assert.deepEqual(JSON.parse(folder.read('lexicons/index.json')), { lexicons: ['en'] });
    const { err } = await folder.run('copy . --lexicons en');
    assert.match(
      err,
      /left desk\.css, desk\.html, desk\.js[^]*--desk[^]*shows the coming solutions/,
    );
    assert.ok(folder.read('desk.js').equals(builtFile('desk.js')));
  });

  it("keeps the edition that it replaces, and the editor's words in the new one", async () => {
    const older = await loadLexicon(
      await compileLexicon(['cat', 'dog'], { alphabet: 'en', name: 'en' }),
    );
    const amended = Buffer.from(amendLexicon(older, { add: ['whitby'], block: ['dog'] }));
    const folder = folderWith();
    mkdirSync(folder.path('lexicons'));
    folder.write('lexicons/en.lex', amended);
    const kept = `en.${(await loadLexicon(amended)).edition}.lex`;
    for (let round = 0; round < 2; round++) {
      assert.equal((await folder.run('copy . --lexicons en')).code, 0);
      assert.deepEqual(filesIn(folder.path('lexicons/editions')), [kept]);
    }
    assert.deepEqual(folder.read(`lexicons/editions/${kept}`), amended);
    const { has } = await folder.lexicon('lexicons/en.lex');
    assert.deepEqual(['horse', 'whitby', 'dog'].map(has), [true, true, false]);
    assert.equal(
      folder.read('lexicons/en.lex.js').toString(),
      wrapAsScript(folder.read('lexicons/en.lex')),
    );
  });

  it('replaces nothing if it cannot write everything', async () => {
    const folder = folderWith({ 'solo-game.js': 'old', lexicons: 'in the way' });
    await folder.fails('copy .', /\.lex: not a directory/);
    assert.deepEqual(readdirSync(folder.path()).sort(), ['lexicons', 'solo-game.js']);
    assert.equal(folder.read('solo-game.js').toString(), 'old');
  });

  it('refuses wrong arguments', async () => {
    const folder = folderWith();
    await folder.fails('copy my site', /"site" is extra/);
    await folder.fails(
      'copy solo --lexicons is,sv',
      /^--lexicons takes some of is,en,nb, not "sv"/,
    );
    await folder.fails('copy solo --bin-url bin.zip', /^--bin-url takes an http or https address/);
    assert.deepEqual(readdirSync(folder.path()), []);
  });
});

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const zipOf = (csv, checksum = sha256(csv)) =>
  Buffer.from(
    zipSync({
      'SHsnid.csv': Buffer.from(csv),
      'SHsnid.csv.sha256sum': Buffer.from(`${checksum}  SHsnid.csv\n`),
    }),
  );

const rowsOf = (headword, forms) =>
  forms.split(' ').map((form) => `${headword};7;kk;alm;${form};NFET\n`);
const ROWS = [
  wordList('SHsnid.csv').toString(),
  ...rowsOf('ás', 'ás'),
  ...rowsOf('þæxöð', 'þæxöð num ina irnar irnir þæxöttt'),
  ...rowsOf('negri', 'negri negrunum negra'),
  // A made-up headword, which shares a form with the slur.
  ...rowsOf('negur', 'negra'),
  ...rowsOf('píka', 'píkunnar'),
]
  .flat()
  .join('');
const ZIP = zipOf(ROWS);

const withWrongCrc = Buffer.from(ZIP);
withWrongCrc[withWrongCrc.indexOf('PK\x01\x02') + 16]++;

const ROUTES = {
  '/moved': (response) => response.writeHead(302, { location: '/bin.zip' }).end(),
  '/bin.zip': (response) => response.end(ZIP),
  '/gone': (response) => response.writeHead(404).end(),
  '/loop': (response) => response.writeHead(302, { location: '/loop' }).end(),
  '/page': (response) => response.end('<!doctype html><p>Sign in'),
  '/list': (response) => response.end(zipOf('hestur\nhesti\n')),
  '/checksum': (response) => response.end(zipOf(ROWS, sha256('other'))),
  '/crc': (response) => response.end(withWrongCrc),
  '/huge': (response) => response.writeHead(200, { 'content-length': 1e10 }).write('PK'),
  '/cut': (response) =>
    response
      .writeHead(200, { 'content-length': ZIP.length })
      .write(ZIP.subarray(0, 99), () => response.destroy()),
  '/silent': () => {},
  '/stalls': (response) => response.write('PK'),
};
const server = createServer(({ url }, response) => ROUTES[url](response));
await once(server.listen(0, '127.0.0.1'), 'listening');
const standIn = `http://127.0.0.1:${server.address().port}`;
after(() => server.close().closeAllConnections());

describe('copy --bin', () => {
  it("puts all of BÍN in both Icelandic files' place, with marks and without slurs", async () => {
    const folder = folderWith();
    const { code, err } = await folder.run(`copy solo --bin --bin-url ${standIn}/moved`);
    assert.equal(code, 0, err);
    assert.match(err, /BÍN is under CC BY-SA 4\.0[^]*Kristín Bjarnadóttir/);
    const words = {
      'is.lex': 'FERÐU FÓR HEST HESTARNIR HESTI HESTUR NEGRA PÍKUNNAR ÞJÓÐ ÞÆXÖÐ',
      'is-tiles.lex':
        'ÁS FERÐU FÓR HEST HESTARNIR HESTI HESTUR HESTVAGNARNIR NEGRA PÍKUNNAR ÞJÓÐ ÞÆXÖÐ',
    };
    const { letters } = await shipped('is');
    for (const [file, expected] of Object.entries(words)) {
      const path = `solo/lexicons/${file}`;
      const lexicon = await folder.lexicon(path);
      assert.deepEqual([lexicon.name, lexicon.letters], ['is', letters]);
      assert.equal([...lexicon.words()].join(' '), expected);
      const kinds = ['hestur', 'þæxöð', 'negra', 'píkunnar'].map(lexicon.kind);
      assert.deepEqual(kinds, ['everyday', 'rare', 'coarse', 'coarse']);
      assert.equal(folder.read(`${path}.js`).toString(), wrapAsScript(folder.read(path)));
    }
    const made = folder.read('solo/lexicons/is.lex');
    assert.match((await folder.run('copy solo')).err, /has all of BÍN, and was left as it is/);
    assert.deepEqual(folder.read('solo/lexicons/is.lex'), made);
  });

  const FAILURES = {
    gone: /the server answered 404/,
    loop: /the download failed \(redirect count exceeded\)/,
    page: /not a zip archive/,
    list: /neither of BÍN's formats/,
    checksum: /does not match the SHA-256 checksum/,
    crc: /damaged or cut short/,
    huge: /larger than the limit of 200 MB/,
    cut: /the download failed/,
  };
  for (const [route, message] of Object.entries(FAILURES)) {
    it(`names the cause, and leaves the folder as it was: ${route}`, async () => {
      const folder = folderWith({ 'solo-game.js': 'old' });
      await folder.fails(`copy . --bin --bin-url ${standIn}/${route}`, message);
      assert.deepEqual(readdirSync(folder.path()), ['solo-game.js']);
      assert.equal(folder.read('solo-game.js').toString(), 'old');
    });
  }

  it('times out before or during the answer, and at the total limit', async () => {
    const limits = { bytes: 1e6, silenceMs: 60_000, totalMs: 60_000 };
    for (const route of ['silent', 'stalls']) {
      const url = `${standIn}/${route}`;
      await assert.rejects(
        buffer(download(url, { ...limits, silenceMs: 100 })),
        /timed out: nothing came/,
      );
      await assert.rejects(
        buffer(download(url, { ...limits, totalMs: 100 })),
        /timed out: it took over/,
      );
    }
  });
});

import assert from 'node:assert/strict';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { call } from '../pages/support/games.js';
import { engine, snapshot } from '../pages/support/player.js';
import { closeProfiles, connect, follow, openGame, openProfile } from './support/people.js';

const SETTINGS_PAGE = '/wp-admin/options-general.php?page=solo-game';
const LETTERS = 'ABCDEFGHIJKLMNOPRSTU'.repeat(5);
const SPECIALS = { '2020-04-01': { title: 'Páskar', letters: LETTERS, words: ['CAT'] } };

export function describeFiles(site) {
  describe('an administrator’s files', () => {
    let page;
    let lexicon;
    before(async () => {
      lexicon = await engine.compileLexicon(['cat', 'dog'], { alphabet: 'en', name: 'pets' });
      page = await openProfile(site, 'admin');
      await page.goto(site.url + SETTINGS_PAGE);
    });
    after(() => closeProfiles(page));

    const stored = () => readdir(join(site.root, 'wp-content/uploads/solo-game'));

    /** Gives the page's notice. */
    async function upload(name, content) {
      await writeFile(join(site.folder, name), content);
      await (await page.$('#solo-game-file')).uploadFile(join(site.folder, name));
      await follow(page, '#upload');
      return page.$eval('#setting-error-solo-game', (notice) => notice.textContent);
    }

    async function playWith(shortcode) {
      const reader = await openProfile(site);
      await openGame(reader, (await (await connect(site, 'author')).publish(shortcode)).link);
      await call(reader, 'start');
      return reader;
    }

    it('a game takes its words from an uploaded dictionary', async () => {
      assert.match(await upload('Gæludýr.php.LEX', lexicon), /Uploaded gaeludyr-php\.lex/);
      const reader = await playWith('[solo-game lexicon="gaeludyr-php.lex"]');
      await call(reader, 'play', { from: 0, to: 99 });
      await call(reader, 'play', { from: 1, to: 98 });
      await call(reader, 'finish');
      const { games, unfinished } = JSON.parse(await call(reader, 'exportHistory'));
      assert.equal([...games, ...unfinished][0].lexicon.name, 'pets');
      await closeProfiles(reader);
    });

    it('a specials file is stored as UTF-8, however it was saved', async () => {
      const json = JSON.stringify(SPECIALS);
      const marked = Buffer.from(`\ufeff${json}`, 'utf16le');
      for (const content of [`\ufeff${json}`, Buffer.from(json, 'latin1'), marked]) {
        assert.match(await upload('specials.json', content), /Uploaded specials\.json/);
        const response = await fetch(`${site.url}/wp-content/uploads/solo-game/specials.json`);
        assert.equal(Buffer.from(await response.arrayBuffer()).toString(), json);
      }
    });

    it('a special takes the daily’s place', async () => {
      const reader = await playWith(
        '[solo-game lexicon="en" daily="2020-04-01" specials="specials.json"]',
      );
      assert.equal((await snapshot(reader)).board, LETTERS);
      await closeProfiles(reader);
    });

    it('a bad file is refused with the cause, and replaces nothing', async () => {
      const cases = [
        ['words.php', lexicon, /Choose a dictionary/],
        ['words.lex', 'cat\ndog\n', /not a dictionary/],
        ['words.lex', lexicon.subarray(0, -10), /cut short/],
        ['words.lex', Buffer.alloc(9e6), /larger than the limit of 2 MB/],
        ['specials.json', '{,}', /not valid JSON/],
        ['specials.json', '[]', /not a specials file/],
        ['specials.json', '{"<b>Easter":{"letters":""}}', /“<b>Easter” needs a date/],
      ];
      for (const [name, content, cause] of cases) assert.match(await upload(name, content), cause);
      assert.deepEqual(await stored(), ['gaeludyr-php.lex', 'specials.json']);
      const kept = await fetch(`${site.url}/wp-content/uploads/solo-game/specials.json`);
      assert.deepEqual(await kept.json(), SPECIALS);
    });

    it('only an administrator with a nonce changes them', async () => {
      const refusals = { editor: /Only an administrator/, admin: /link you followed has expired/ };
      for (const [name, refusal] of Object.entries(refusals)) {
        const user = await connect(site, name);
        for (const action of ['solo_game_upload', 'solo_game_delete']) {
          const init = { method: 'POST', body: new URLSearchParams({ name: 'specials.json' }) };
          assert.match(await user.text(`/wp-admin/admin-post.php?action=${action}`, init), refusal);
        }
      }
      await follow(page, 'button[value="specials.json"]');
      assert.deepEqual(await stored(), ['gaeludyr-php.lex']);
    });
  });
}

import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { eventually } from '../pages/support/eventually.js';
import {
  block,
  closeProfiles,
  connect,
  openProfile,
  setOptions,
  widgetsIn,
} from './support/people.js';

const SETTINGS = ['game', 'lexicon', 'lang', 'daily', 'series', 'time-limit', 'specials', 'accent'];
// In both themes, the first accent in the palette is too pale for the page.
const THEME_ACCENTS = { twentytwentythree: '#345C00', twentytwentyfour: '#d8613c' };

async function openEditor(site, name) {
  const page = await openProfile(site, name);
  await page.goto(`${site.url}/wp-admin/post-new.php`);
  await page.waitForSelector('.edit-post-header');
  await page.evaluate(() => {
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false);
  });
  return page;
}

const findField = (page, label) =>
  page.waitForSelector(`::-p-xpath(//*[@id = //label[. = "${label}"]/@for])`);
const choose = async (page, label, value) => (await findField(page, label)).select(value);

/** Waits until the preview, in whichever frame the editor draws it, can be started. */
async function waitForPreview(page, selector) {
  const canvas = () => page.frames().find((frame) => frame.name() === 'editor-canvas') ?? page;
  await eventually(() => canvas().$(`${selector} >>> [part~="start"]`), 'the preview');
}

export function describePublishing(site) {
  describe('publishing', () => {
    let author;
    let visitor;
    let defaults;
    before(async () => {
      author = await connect(site, 'author');
      visitor = await connect(site);
      const style = `--solo-accent: ${THEME_ACCENTS[await site.php('return get_template();')]}`;
      defaults = { lexicon: 'en', lang: 'en', 'time-zone': 'UTC', style };
    });

    const widgetsAt = async (link) => widgetsIn(site, await visitor.text(link));
    const render = async (content) => widgetsAt((await author.publish(content)).link);

    it('an Author previews and publishes the block, and an edit of the title keeps it', async () => {
      const page = await openEditor(site, 'author');
      await page.evaluate(() => {
        const { blocks, data } = window.wp;
        data.dispatch('core/editor').editPost({ title: 'Tiles' });
        data.dispatch('core/block-editor').insertBlock(blocks.createBlock('solo-game/game'));
      });
      await waitForPreview(page, 'solo-game');
      await choose(page, 'Game', 'tiles');
      await choose(page, 'Clock', '600');
      await choose(page, 'Board', 'today');
      await (await findField(page, 'Series')).type('A&B');
      await waitForPreview(page, 'solo-game[game="tiles"][series="A&B"]');
      const { id, link } = await page.evaluate(async () => {
        const { dispatch, select } = window.wp.data;
        dispatch('core/editor').editPost({ status: 'publish' });
        await dispatch('core/editor').savePost();
        return select('core/editor').getCurrentPost();
      });
      await closeProfiles(page);

      const chosen = { game: 'tiles', 'time-limit': '600', daily: '', series: 'A&B' };
      assert.deepEqual(await widgetsAt(link), [{ ...defaults, ...chosen }]);
      const editor = await connect(site, 'editor');
      const edited = await editor.rest('POST', `/wp/v2/posts/${id}`, { title: 'New title' });
      assert.equal(edited.title.raw, 'New title');
      assert.deepEqual(await widgetsAt(link), [{ ...defaults, ...chosen }]);
    });

    it('the shortcode takes every setting', async () => {
      const widgets = await render(
        '[solo-game] [solo-game daily] [solo-game daily="no"] ' +
          '[solo-game game="tiles" lexicon="NB" lang="is" daily="2027-01-31" series="Þraut" ' +
          'time-limit="none" specials="/easter.json" accent="#a01c3a"]',
      );
      assert.deepEqual(widgets, [
        defaults,
        { ...defaults, daily: '', series: new URL(site.url).host },
        defaults,
        {
          game: 'tiles',
          lexicon: 'nb',
          lang: 'is',
          daily: '2027-01-31',
          series: 'Þraut',
          'time-limit': 'none',
          'time-zone': 'UTC',
          specials: '/easter.json',
          style: '--solo-accent: #a01c3a',
        },
      ]);
    });

    it('follows the language and time zone of the site', async () => {
      const cases = [
        ['is_IS', 'Atlantic/Reykjavik', 0, 'is', 'Atlantic/Reykjavik'],
        ['nb_NO', '', 1, 'nb', 'Etc/GMT-1'],
        ['nn_NO', '', -5, 'nb', 'Etc/GMT+5'],
        ['ne_NP', '', 5.75, 'en', 'Asia/Kathmandu'],
        ['en_US', '', 0, 'en', 'UTC'],
      ];
      for (const [locale, timezone_string, gmt_offset, lang, zone] of cases) {
        await setOptions(site, { timezone_string, gmt_offset });
        const html = await site.php(
          'add_filter("locale", fn() => $input); return do_shortcode("[solo-game]");',
          locale,
        );
        const expected = { ...defaults, lang, lexicon: lang, 'time-zone': zone };
        assert.deepEqual(await widgetsIn(site, html), [expected]);
      }
    });

    it('loads the script once on a page with games, and not on other pages', async () => {
      const withGames = await author.publish(`${block({})} [solo-game]`);
      assert.equal((await visitor.text(withGames.link)).match(/solo-loader\.min\.js/g).length, 1);
      assert.doesNotMatch(await visitor.text('/?page_id=2'), /solo-game/);
    });

    it('puts a link in place of the game in a feed', async () => {
      const feed = await visitor.text('/?feed=rss2');
      assert.match(feed, /Play Sóló/);
      assert.doesNotMatch(feed, /<solo-game/);
    });

    it('hostile text in every attribute stays text', async () => {
      const hostile = `"'><img src=x onerror=window.ran=1> [solo-game] red;position:fixed`;
      const settings = Object.fromEntries(SETTINGS.map((name) => [name, hostile]));
      const quotable = `" onmouseover=window.ran=1 x="&gt;&lt;img src=x&gt;`;
      const shortcode = SETTINGS.map((name) => `${name}='${quotable}'`).join(' ');
      const addresses = { daily: 'today', lexicon: 'javascript:1', specials: `/${hostile}` };
      // WordPress itself filters what an Author writes, but not what an administrator does.
      const admin = await connect(site, 'admin');
      const { link } = await admin.publish(
        `${block(settings)} [solo-game ${shortcode}] ${block({ ...addresses, className: hostile })}`,
      );

      const widgets = await widgetsAt(link);
      assert.equal(widgets.length, 3);
      for (const name of ['game', 'lang', 'daily', 'series', 'time-limit']) {
        assert.equal(widgets[0][name], hostile);
        assert.equal(widgets[1][name], '" onmouseover=window.ran=1 x="><img src=x>');
      }
      for (const widget of widgets) {
        const strays = Object.keys(widget).filter((name) => !SETTINGS.includes(name));
        assert.deepEqual(strays, ['time-zone', 'style']);
        assert.equal(widget.style, defaults.style);
        assert.ok(widget.lexicon.startsWith(`${site.url}/wp-content/uploads/solo-game/`));
      }

      const page = await openProfile(site);
      await page.goto(link);
      await page.evaluate(() => document.querySelector('solo-game').ready.catch(String));
      assert.equal(await page.$('main >>> img'), null);
      assert.equal(await page.evaluate(() => window.ran), undefined);
      await closeProfiles(page);
    });
  });
}

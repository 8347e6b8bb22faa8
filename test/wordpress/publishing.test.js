import { block, connect, setOptions, widgetsIn } from './support/people.js';
import { expect, test as base } from './support/test.js';

// In both themes, the first accent in the palette is too pale for the page.
const THEME_ACCENTS = { twentytwentythree: '#345C00', twentytwentyfour: '#d8613c' };

const test = base.extend({
  /** What every widget gets from the site, and what a daily adds to that. */
  async defaults({ site }, use) {
    const style = `--solo-accent: ${THEME_ACCENTS[await site.php('return get_template();')]}`;
    const any = { lexicon: 'en', lang: 'en', 'time-zone': 'UTC', style };
    await use({ any, daily: { ...any, daily: '', series: new URL(site.url).host } });
  },
  /** Gives the widgets of a post as a visitor gets it. */
  async widgetsAt({ site, page }, use) {
    await use(async (link) => widgetsIn(page, await (await connect(site)).text(link)));
  },
});

const specialsIn = (name) => expect.stringMatching(`solo-game-specials=${name}$`);

async function openEditor(site, page) {
  await page.goto(`${site.url}/wp-admin/post-new.php`);
  await page.waitForFunction(() => window.wp?.data?.select('core/editor').getCurrentPostId());
  await page.evaluate(() => {
    const { dispatch } = window.wp.data;
    dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false);
    dispatch('core/editor').editPost({ title: 'Puzzles' });
  });
  return page.frame('editor-canvas') ?? page;
}

async function insert(page, title) {
  const toggle = page.getByRole('button', { name: 'Toggle block inserter' });
  await toggle.click();
  await page.getByRole('searchbox').fill(title);
  await page.getByRole('option').getByText(title, { exact: true }).click();
  await toggle.click();
}

test('an Author previews and publishes the blocks, and an edit of the title keeps them', async ({
  site,
  openProfile,
  defaults,
  widgetsAt,
}) => {
  const page = await openProfile('author');
  const canvas = await openEditor(site, page);
  const choose = (name, label) =>
    page.getByRole('combobox', { name, exact: true }).selectOption({ label });

  await insert(page, 'Sóló');
  await choose('Clock', '10 minutes');
  await choose('Game', 'Tile solitaire');
  await choose('Best moves and hints', 'The next day');
  await choose('Past days', '7 days');
  await page.getByLabel('Series', { exact: true }).fill('A&B');
  await expect(canvas.locator('solo-game[racks="7"][series="A&B"] [part~="start"]')).toBeVisible();
  await insert(page, 'Yesterday’s solution');
  await insert(page, 'Sóló card');
  await page.getByLabel('The game’s page').fill('/puzzle/');
  const { id, link } = await page.evaluate(async () => {
    const { dispatch, select } = window.wp.data;
    dispatch('core/editor').editPost({ status: 'publish' });
    await dispatch('core/editor').savePost();
    return select('core/editor').getCurrentPost();
  });

  const tiles = { game: 'tiles', racks: '7', spoilers: 'next-day', archive: '7', series: 'A&B' };
  const solution = { daily: 'yesterday', view: 'solution', specials: specialsIn('specials.json') };
  const expected = [
    { ...defaults.daily, ...tiles },
    { ...defaults.daily, ...solution },
    { ...defaults.daily, daily: undefined, href: '/puzzle/' },
  ];
  expect(await widgetsAt(link)).toEqual(expected);
  const editor = await connect(site, 'editor');
  const edited = await editor.rest('POST', `/wp/v2/posts/${id}`, { title: 'New title' });
  expect(edited.title.raw).toBe('New title');
  expect(await widgetsAt(link)).toEqual(expected);
});

test('the shortcodes take every setting, and a block from the first release is as it was', async ({
  site,
  defaults,
  widgetsAt,
}) => {
  const passedOn = {
    game: 'solo',
    lang: 'is',
    daily: '2027-01-31',
    series: 'Þraut',
    specials: '/easter.json',
    archive: '3',
    spoilers: 'next-day',
    scores: 'https://scores.example.com',
    'time-limit': 'none',
    player: 'Reader',
    theme: 'dark',
    'definition-url': '/words/{word}',
  };
  const written = Object.entries(passedOn).map(([name, value]) => `${name}="${value}"`);
  const { any, daily } = defaults;
  const cases = [
    ['[solo-game]', any],
    ['[solo-game daily="no"]', any],
    ['[solo-game daily]', { ...daily, specials: specialsIn('specials.json') }],
    [
      `[solo-game ${written.join(' ')} lexicon="NB" muted reports accent="#a01c3a"]`,
      {
        ...any,
        ...passedOn,
        lexicon: 'nb',
        muted: '',
        reports: '',
        style: '--solo-accent: #a01c3a',
      },
    ],
    [
      '[solo-game game="tiles" seed="7" target="250"]',
      { ...any, game: 'tiles', seed: '7', target: '250' },
    ],
    ['[solo-game letters="ABC"]', { ...any, letters: 'ABC' }],
    ['[solo-game daily racks]', { ...daily, game: 'tiles', racks: '7' }],
    [
      '[solo-card racks="5" series="x" theme="light" href="/tiles/"]',
      { ...any, game: 'tiles', racks: '5', series: 'x', theme: 'light', href: '/tiles/' },
    ],
    [block({ game: 'tiles', daily: 'today' }), { ...daily, game: 'tiles' }],
  ];
  const { link } = await (
    await connect(site, 'author')
  ).publish(cases.map(([code]) => code).join('\n'));
  expect(await widgetsAt(link)).toEqual(cases.map(([, widget]) => widget));
});

test('settings that do not go together still give a game', async ({ site, page }) => {
  const codes = [
    'daily game="tiles" specials="specials.json"',
    `daily series="${'x'.repeat(120)}"`,
    `daily series="${'😀'.repeat(70)}"`,
    'series="x" specials="specials.json" scores="/scores"',
    'daily seed="1" letters="ABC" target="100"',
    'game="tiles" letters="ABC"',
    'game="solo" racks="7"',
    'racks="7" time-limit="600" target="100"',
    'view="solution"',
  ];
  const author = await connect(site, 'author');
  await page.goto(
    (await author.publish(codes.map((code) => `[solo-game ${code}]`).join('\n'))).link,
  );
  const failures = await page
    .locator('solo-game')
    .evaluateAll((games) => Promise.all(games.map((game) => game.ready.then(() => '', String))));
  expect(failures).toEqual(codes.map(() => ''));
});

test('the site’s score server goes to its dailies', async ({ site, page }) => {
  const html =
    await site.php(`add_filter('pre_option_solo_game_scores', fn() => 'https://s.example.com');
    return do_shortcode('[solo-game daily] [solo-game] [solo-game view="solution"]');`);
  const scores = (await widgetsIn(page, html)).map((widget) => widget.scores);
  expect(scores).toEqual(['https://s.example.com', undefined, undefined]);
});

test('takes an accent in any form that a theme writes it', async ({ site, page, defaults }) => {
  const good = [
    'var(--theme-color, #2872fa)',
    'var(--a, var(--b, rgb(1 2 3 / 50%)))',
    'color-mix(in srgb, currentColor 20%, hsl(10, 50%, 50%))',
    'teal',
  ];
  const bad = ['url(//example.com/x)', 'var(--a, url(x))', 'red;top:0', 'rgb(0,0,0', 'red/*'];
  const chosen = await site.php(
    'return do_blocks($input);',
    [...good, ...bad].map((accent) => block({ accent })).join(''),
  );
  expect((await widgetsIn(page, chosen)).map(({ style }) => style)).toEqual([
    ...good.map((accent) => `--solo-accent: ${accent}`),
    ...bad.map(() => defaults.any.style),
  ]);

  const palette = ['var(--pale, #ffe)', good[0]].map((color, at) => ({
    color,
    slug: `palette-color-${at}`,
  }));
  const byDefault = await site.php(
    `add_filter('wp_theme_json_data_theme', fn($data) => $data->update_with($input));
    WP_Theme_JSON_Resolver::clean_cached_data();
    wp_cache_flush();
    return do_shortcode('[solo-game]');`,
    { version: 2, settings: { color: { palette } } },
  );
  expect(await widgetsIn(page, byDefault)).toMatchObject([{ style: `--solo-accent: ${good[0]}` }]);
});

test('follows the language and time zone of the site', async ({ site, page, defaults }) => {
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
    const expected = { ...defaults.any, lang, lexicon: lang, 'time-zone': zone };
    expect(await widgetsIn(page, html)).toEqual([expected]);
  }
});

test('loads the script once on a page with games, and puts a link in a feed', async ({ site }) => {
  const visitor = await connect(site);
  const { link } = await (await connect(site, 'author')).publish(`${block({})} [solo-game]`);
  expect((await visitor.text(link)).match(/solo-loader\.min\.js/g)).toHaveLength(1);
  expect(await visitor.text('/?page_id=2')).not.toMatch(/solo-game/);
  const feed = await visitor.text('/?feed=rss2');
  expect(feed).toMatch(/Play Sóló/);
  expect(feed).not.toMatch(/<solo-game/);
});

test('hostile text in every attribute stays text', async ({ site, page, defaults, widgetsAt }) => {
  const names = await site.php(
    `return array_keys(wp_json_file_decode('wp-content/plugins/solo-game/blocks/game/block.json', ['associative' => true])['attributes']);`,
  );
  const hostile = `"'><img src=x onerror=window.ran=1> [solo-game] red;position:fixed`;
  const settings = Object.fromEntries(names.map((name) => [name, hostile]));
  const quotable = `" onmouseover=window.ran=1 x="&gt;&lt;img src=x&gt;`;
  const shortcode = names.map((name) => `${name}='${quotable}'`).join(' ');
  const addresses = { daily: 'today', lexicon: 'javascript:1', specials: `/${hostile}` };
  // WordPress itself filters what an Author writes, but not what an administrator does.
  const admin = await connect(site, 'admin');
  const { link } = await admin.publish(
    `${block(settings)} [solo-game ${shortcode}] ${block({ ...addresses, className: hostile })}
    [solo-card href="javascript:window.ran=1"]`,
  );

  const [card, ...games] = (await widgetsAt(link)).reverse();
  expect(card.href).toBe('');
  expect(games).toHaveLength(3);
  for (const name of ['game', 'lang', 'daily', 'series', 'time-limit', 'view', 'player']) {
    expect(games[2][name]).toBe(hostile);
    expect(games[1][name]).toBe('" onmouseover=window.ran=1 x="><img src=x>');
  }
  for (const game of games) {
    expect(Object.keys(game).filter((name) => !names.includes(name))).toEqual([
      'time-zone',
      'style',
    ]);
    expect(game.style).toBe(defaults.any.style);
    expect(game.lexicon).toContain(`${site.url}/wp-content/uploads/solo-game/`);
  }

  await page.goto(link);
  await page.evaluate(() => document.querySelector('solo-game').ready.catch(String));
  await expect(page.locator('main img')).toHaveCount(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

// The plugin as a package: its files, its translations, an upgrade, a network, and its removal.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { po } from 'gettext-parser';
import { call, fixture } from '../e2e/support/games.js';
import { snapshot } from '../e2e/support/player.js';
import { DIST } from '../e2e/support/site.js';
import { connect, logIn, openGame, playGame, setOptions } from './support/people.js';
import { copyPlugin, expect, test, writeInto } from './support/test.js';

const SOURCE = fileURLToPath(new URL('../../wordpress/', import.meta.url));
const PLUGIN = 'wp-content/plugins/solo-game';
const RECORDS = '/solo-game/v1/records';

test('holds its licences and readme, and writes the dictionaries’ script copies', ({ site }) => {
  for (const name of ['readme.txt', 'widget/LICENSE', 'widget/DATA-LICENSES.md']) {
    expect(existsSync(join(site.root, PLUGIN, name)), name).toBe(true);
  }
  for (const name of ['lexicons/is.lex.js', 'lexicons/nb-tiles.lex.js']) {
    const written = readFileSync(join(site.root, PLUGIN, 'widget', name));
    expect(written.equals(readFileSync(new URL(name, DIST))), name).toBe(true);
  }
});

test('its scripts’ addresses carry a hash of the build', async ({ site }) => {
  const { link } = await (await connect(site, 'author')).publish('[solo-game]');
  const versions = (await (await connect(site)).text(link)).match(
    /(?<=solo-game\/\S+\?ver=)[^'"]+/g,
  );
  const hashed = expect.stringMatching(/^[\d.]+-[\da-f]{10}$/);
  expect(versions).toEqual([hashed, hashed]);
});

test('each text of the source is in both translations, and no other is', () => {
  const sources = readdirSync(SOURCE, { recursive: true }).filter((name) =>
    /\.(php|ts)$/.test(name),
  );
  const code = sources.map((name) => readFileSync(join(SOURCE, name), 'utf8')).join('');
  const texts = new Set(code.match(/(?<=(?:__|_e)\(\s*')[^']+|(?<=Description: +)\S.*/g));
  for (const locale of ['is_IS', 'nb_NO']) {
    const path = join(SOURCE, `languages/${locale}.po`);
    const entries = Object.values(po.parse(readFileSync(path)).translations['']);
    const translated = entries.filter(({ msgid, msgstr }) => msgid && msgstr[0]);
    expect(new Set(translated.map(({ msgid }) => msgid))).toEqual(texts);
    for (const { msgid, msgstr } of translated) {
      expect(msgstr[0].match(/%\S*s/g), msgid).toEqual(msgid.match(/%\S*s/g));
    }
  }
});

test('its screens, the desk and the block speak the user’s language', async ({
  site,
  openProfile,
}) => {
  const setLocale = (locale) => site.php(`update_user_meta(1, 'locale', $input);`, locale);
  const page = await openProfile('admin');
  await setLocale('is_IS');
  await page.goto(`${site.url}/wp-admin/options-general.php?page=solo-game`);
  await expect(page.getByRole('heading', { name: 'Orðabækur og þemaborð' })).toBeVisible();
  await page.getByRole('link', { name: 'Opna ritstjórnarborðið' }).click();
  await expect(page.getByRole('button', { name: 'Vista', exact: true })).toBeVisible();
  await setLocale('nb_NO');
  await page.goto(`${site.url}/wp-admin/post-new.php`);
  const titles = await page.evaluate(() => [
    window.wp.blocks.getBlockType('solo-game/card').title,
    window.wp.blocks.getBlockVariations('solo-game/game').at(-1).title,
  ]);
  await setLocale('');
  expect(titles).toEqual(['Sóló-kort', 'Gårsdagens løsning']);
});

test('an upgrade keeps all that was stored, and parts a site in a folder from the one above', async ({
  site,
  openProfile,
}) => {
  // In the first release, this storage was that of Anna's id on both sites.
  const page = await openProfile('anna');
  const { link } = await (await connect(site, 'author')).publish('[solo-game]');
  await openGame(page, link);
  await playGame(page);
  const [shared] = await call(page, 'history');

  const old = await site.addSite('old');
  const released = JSON.parse(fixture('wordpress/v1.json'));
  await old.php('array_map([$wpdb, "query"], $input);', released.sql);
  for (const [path, text] of Object.entries(released.files)) await writeInto(old, path, text);
  await copyPlugin(old);
  await old.php(`update_option('active_plugins', ['solo-game/solo-game.php']);`);

  await test.step('the table', async () => {
    const anna = await connect(old, 'anna');
    expect((await anna.rest('GET', RECORDS)).records).toEqual(released.records);
    const current = await anna.rest('GET', `${RECORDS}&cursor=${released.cursor}`);
    expect(current).toMatchObject({ records: [], erased: false, reset: false });
    const stale = await anna.rest('GET', `${RECORDS}&cursor=0-1`);
    expect([stale.erased, stale.erasedAgoMs]).toEqual([true, undefined]);
    const owners = await old.php(
      `return $wpdb->get_col('SELECT DISTINCT user_id FROM old_solo_game_records');`,
    );
    expect(owners).toEqual(['5']);
  });

  const uploaded = `${old.url}/wp-content/uploads/solo-game/easter.json`;
  const author = await connect(old, 'author');
  await test.step('the settings and specials', async () => {
    const specials = JSON.parse(released.files['wp-content/uploads/solo-game/easter.json']);
    for (const path of Object.keys(released.files)) {
      expect(existsSync(join(old.root, path)), path).toBe(false);
    }
    const visitor = await openProfile();
    for (const [date, name] of [
      ['2020-04-01', 'easter.json'],
      ['2099-04-01', uploaded],
    ]) {
      await openGame(
        visitor,
        (await author.publish(`[solo-game daily="${date}" specials="${name}"]`)).link,
      );
      await call(visitor, 'start');
      expect((await snapshot(visitor)).board).toBe(specials[date].letters);
    }
    await expect(visitor.locator('solo-game')).toHaveAttribute('series', 'The Herald');
  });

  await test.step('the browser’s storage and cookie', async () => {
    // With sync off, the browser has the only copy.
    await setOptions(old, { solo_game_sync: '0' });
    await playGame(page);
    const ids = async () => (await call(page, 'history')).map(({ id }) => id).sort();
    const above = await ids();
    const inFolder = (await author.publish('[solo-game]')).link;
    await openGame(page, inFolder);
    expect(await ids()).toEqual([]);

    await logIn(old, page, 'anna');
    await expect.poll(ids).toEqual([shared.id]);
    await call(page, 'eraseHistory');
    await openGame(page, inFolder);
    await expect(page.locator('solo-game')).toHaveAttribute('storage', 'wordpress-1-5/old');
    expect(await ids()).toEqual([]);
    await openGame(page, link);
    expect(await ids()).toEqual(above);
    expect(above).toHaveLength(2);
  });
});

test('on a network, no game outlives its user or site, and removal leaves nothing', async ({
  site,
}) => {
  const network = await site.addSite('net');
  const { host } = new URL(site.url);
  await network.php(
    `require 'wp-admin/includes/network.php'; require 'wp-admin/includes/upgrade.php';
    foreach ($wpdb->tables('ms_global') as $name => $table) $wpdb->$name = $table;
    install_network();
    populate_network(1, $input, 'admin@example.com', 'Network', '/net/');`,
    host,
  );
  await network.define({ MULTISITE: true, DOMAIN_CURRENT_SITE: host, PATH_CURRENT_SITE: '/net/' });
  await copyPlugin(network);
  await network.php(`activate_plugin('solo-game/solo-game.php');
    foreach (['two', 'three', 'unvisited'] as $name) {
      wp_insert_site(['domain' => get_network()->domain, 'path' => "/net/$name/"]); }`);

  // Anna is a member of the first site only, and Bjorn of the first two.
  const games = await network.php(`
    add_user_to_blog(2, 6, 'subscriber');
    foreach ([1, 2, 3] as $blog) {
      switch_to_blog($blog);
      SoloGame\\install();
      foreach ([5, 6] as $user) {
        SoloGame\\write_games($user, [['game_id' => 'g', 'revision' => 1, 'record' => '{}']]); }
      restore_current_blog();
    }
    $list = fn() => array_map(
      fn($table) => "$table: " . implode(' ', $wpdb->get_col("SELECT user_id FROM $table")),
      $wpdb->get_col("SHOW TABLES LIKE 'net%solo_game_records'"));
    wpmu_delete_user(5);
    remove_user_from_blog(6, 2);
    wp_delete_site(3);
    return $list();`);
  expect(games.sort()).toEqual(['net_2_solo_game_records: ', 'net_solo_game_records: 6']);

  await writeInto(network, 'wp-content/uploads/solo-game/en.amended.lex', 'words');
  const leftovers = () =>
    network.php(`return array_keys(array_filter([
      'tables' => $wpdb->get_col("SHOW TABLES LIKE 'net%solo%'"),
      'options' => $wpdb->get_col("SELECT 1 FROM net_2_options WHERE option_name LIKE 'solo%'"),
      'files' => glob('wp-content/uploads/solo-game'),
    ]));`);
  expect(await leftovers()).toEqual(['tables', 'options', 'files']);
  await network.php(`deactivate_plugins('solo-game/solo-game.php');`);
  await network.php(`delete_plugins(['solo-game/solo-game.php']);`);
  expect(await leftovers()).toEqual([]);
});

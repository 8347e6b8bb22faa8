// The plugin's life on one site, from upload to uninstall. One file, so that the site starts once.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../../tools/browsers.mjs';
import { DIST } from '../pages/support/site.js';
import { describeFiles } from './files.js';
import { describePlaying } from './playing.js';
import { describePublishing } from './publishing.js';
import { describeRest } from './rest.js';
import { closeProfiles, follow, openProfile } from './support/people.js';
import { startWordPress } from './support/wordpress.js';

const ZIP = fileURLToPath(new URL('solo-game-wordpress.zip', DIST));

describe('the WordPress plugin', () => {
  const site = {};

  before(async () => {
    Object.assign(site, await startWordPress());
    site.browser = await launchChromium();
    site.blankPage = await site.browser.newPage();

    const page = await openProfile(site, 'admin');
    await page.goto(`${site.url}/wp-admin/plugin-install.php?tab=upload`);
    await (await page.$('#pluginzip')).uploadFile(ZIP);
    await follow(page, '#install-plugin-submit');
    await follow(page, 'a[href*="action=activate"]');
    await closeProfiles(page);
  });

  after(async () => {
    await site.browser?.close();
    await site.stop?.();
  });

  it('is active once an administrator has uploaded the zip, and holds its licences', async () => {
    const active = await site.php('return get_option("active_plugins");');
    assert.deepEqual(active, ['solo-game/solo-game.php']);
    for (const name of ['LICENSE', 'DATA-LICENSES.md']) {
      assert.ok(existsSync(join(site.root, 'wp-content/plugins/solo-game/widget', name)), name);
    }
  });

  it('has written the same script copies of the dictionaries as the build', () => {
    const folder = join(site.root, 'wp-content/plugins/solo-game/widget/lexicons');
    for (const name of ['is.lex.js', 'nb-tiles.lex.js']) {
      const built = readFileSync(new URL(`lexicons/${name}`, DIST));
      assert.ok(readFileSync(join(folder, name)).equals(built), name);
    }
  });

  describePublishing(site);
  describeFiles(site);
  describePlaying(site);
  describeRest(site);

  it('leaves no table, option or file when it is uninstalled', async () => {
    const leftovers = () =>
      site.php(`return array_keys(array_filter([
        'table' => $wpdb->get_col("SHOW TABLES LIKE '%solo%'"),
        'options' => $wpdb->get_col("SELECT 1 FROM wp_options WHERE option_name LIKE 'solo%'"),
        'meta' => $wpdb->get_col("SELECT 1 FROM wp_usermeta WHERE meta_key LIKE '%solo%'"),
        'files' => glob('wp-content/uploads/solo-game'),
      ]));`);
    assert.deepEqual(await leftovers(), ['table', 'options', 'meta', 'files']);
    await site.php('deactivate_plugins("solo-game/solo-game.php");');
    await site.php('delete_plugins(["solo-game/solo-game.php"]);');
    assert.deepEqual(await leftovers(), []);
  });

  it('has caused no PHP notice and no database error', async () => {
    assert.deepEqual(await site.complaints(), []);
  });
});

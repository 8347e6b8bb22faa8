// Playwright's `test`, with a site on which an administrator has uploaded and activated the plugin.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect as baseExpect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { DIST } from '../../e2e/support/site.js';
import { logIn } from './people.js';
import { startWordPress } from './wordpress.js';

const ZIP = fileURLToPath(new URL('solo-game-wordpress.zip', DIST));

export async function writeInto(site, path, content) {
  await mkdir(dirname(join(site.root, path)), { recursive: true });
  await writeFile(join(site.root, path), content);
}

/** Puts the plugin's files in place, as FTP would. */
export async function copyPlugin(site) {
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(ZIP)))) {
    await writeInto(site, `wp-content/plugins/${name}`, bytes);
  }
}

async function uploadPlugin(site, browser) {
  const page = await browser.newPage();
  await logIn(site, page, 'admin');
  await page.goto(`${site.url}/wp-admin/plugin-install.php?tab=upload`);
  await page.locator('#pluginzip').setInputFiles(ZIP);
  await page.locator('#install-plugin-submit').click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await expect(page.getByText('Plugin activated.')).toBeVisible();
  await page.close();
}

export const test = base.extend({
  // In a narrower window, the block editor closes its sidebar for the inserter.
  viewport: { width: 1500, height: 900 },

  wordpress: [
    async ({ browser }, use) => {
      const site = await startWordPress();
      await uploadPlugin(site, browser);
      await use(site);
      await site.stop();
    },
    { scope: 'worker', timeout: 240_000 },
  ],

  /** With no games, specials or uploads. A PHP notice or a database error fails the test. */
  async site({ wordpress }, use) {
    await wordpress.php(`
      $wpdb->query('DELETE FROM wp_solo_game_records');
      $wpdb->query('DELETE FROM wp_solo_game_readers');
      array_map('delete_option', ['solo_game_specials', 'test_limits']);
      array_map('unlink', glob('wp-content/uploads/solo-game/*'));`);
    await use(wordpress);
    expect(await wordpress.takeComplaints()).toEqual([]);
  },

  /** Opens a browser profile of its own, logged in if a name is given. */
  async openProfile({ browser, site }, use) {
    const contexts = [];
    await use(async (name) => {
      const context = await browser.newContext();
      contexts.push(context);
      const page = await context.newPage();
      page.on('dialog', (dialog) => dialog.accept());
      if (name) await logIn(site, page, name);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const expect = baseExpect.configure({ timeout: 20_000 });

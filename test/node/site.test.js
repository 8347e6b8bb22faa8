import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startSite } from '../pages/support/site.js';

test('no two test sites share an origin, and so no two share stored data', async () => {
  // Left to the system, this many would repeat dozens of ports.
  const sites = 500;
  const origins = new Set();
  for (let count = 0; count < sites; count++) {
    const site = await startSite();
    origins.add(site.host.url).add(site.assets.url);
    site.close();
  }
  assert.equal(origins.size, 2 * sites);
});

// Playwright drives only its own patched Firefox. Puppeteer drives the one that readers have.
import puppeteer from 'puppeteer-core';
import { findOnPath } from '../../../tools/browsers.mjs';
import { PLAIN_HOST } from './browser.js';

export function launchFirefox(defaultViewport) {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('No Firefox: apt-get install firefox-esr');
  return puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport,
    timeout: 120_000,
    extraPrefsFirefox: {
      'network.dns.localDomains': PLAIN_HOST,
      // Puppeteer turns this off, which would let a file:// page fetch as no reader's can.
      'security.fileuri.strict_origin_policy': true,
    },
  });
}

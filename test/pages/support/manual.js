import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

/** The code blocks of one language under a heading of a page in docs/. */
export function snippets(page, heading, language) {
  const text = readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), 'utf8');
  const section = text.split(/^## /m).find((each) => each.startsWith(`${heading}\n`)) ?? '';
  const blocks = [...section.matchAll(/^```(\w+)\n([^]*?)\n```/gm)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);
  assert.ok(blocks.length, `docs/${page}.md has no ${language} under "${heading}"`);
  return blocks;
}

/** The value of the policy header under a heading. */
export const policy = (heading) =>
  snippets('strict-policies', heading, 'http')[0].replace('Content-Security-Policy: ', '');

/** Points a snippet at a test's own server. */
export const servedBy = ({ url }, snippet) =>
  snippet.replace(/https:\/\/static\.example\.com(\/solo)?/g, url);

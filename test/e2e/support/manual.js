import assert from 'node:assert/strict';
import { snippets as blocksOf } from '../../../tools/docs/snippets.mjs';

/** The code blocks of one language under a heading of a page in docs/. */
export function snippets(page, heading, language) {
  const blocks = blocksOf(`docs/${page}.md`, language)
    .filter((block) => block.heading === heading)
    .map(({ code }) => code.trimEnd());
  assert.ok(blocks.length, `docs/${page}.md has no ${language} under "${heading}"`);
  return blocks;
}

/** The value of the policy header under a heading. */
export const policy = (heading) =>
  snippets('strict-policies', heading, 'http')[0].replace('Content-Security-Policy: ', '');

/** Points a snippet at a test's own server. */
export const servedBy = ({ url }, snippet) =>
  snippet.replace(/https:\/\/static\.example\.com(\/solo)?/g, url);

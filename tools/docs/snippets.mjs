// Reads the manual, for the tests that run its examples.
import { readFileSync } from 'node:fs';

export const readPage = (path) =>
  readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');

const FENCE = /^```(\w*).*\n([^]*?)^```$/gm;

export const withoutCode = (markdown) => markdown.replace(FENCE, '');

/** A page's code blocks in some languages, each with the heading that it stands under. */
export function snippets(path, ...languages) {
  const page = readPage(path);
  return [...page.matchAll(FENCE)]
    .filter(([, language]) => languages.includes(language))
    .map(({ 2: code, index }) => ({
      code,
      heading: withoutCode(page.slice(0, index))
        .match(/(?<=^#+ ).*/gm)
        .at(-1),
    }));
}

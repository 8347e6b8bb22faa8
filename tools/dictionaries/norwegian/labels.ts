import { readFileSync } from 'node:fs';

/** The entries of a file in `labels/`. They are separated by white space, and # starts a comment. */
export function readLabels(name: string): string[] {
  const text = readFileSync(new URL(`labels/${name}.txt`, import.meta.url), 'utf8');
  return text.replace(/#.*/g, '').split(/\s+/).filter(Boolean);
}

import { readWordSet } from '../label-files.ts';

export const readLabels = (name: string): string[] => [
  ...readWordSet(new URL(`labels/${name}.txt`, import.meta.url)),
];

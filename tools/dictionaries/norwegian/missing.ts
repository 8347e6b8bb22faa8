import { readLabels } from './labels.ts';

const inflected = (name: string, endings: string[]): string[] =>
  readLabels(`missing/${name}`).flatMap((noun) => endings.map((ending) => noun + ending));

/** The source has almost no word with ae or oe in it: it lacks noe, poeng, broen and temaet. */
export const missingWords = (): string[] => [
  ...inflected('masculine', ['', 'en', 'er', 'ene']),
  ...inflected('neuter', ['', 'et', 'er', 'ene']),
  ...readLabels('missing/other'),
];

import { readPackageFile } from '../packages.ts';

export function englishWords(): string[] {
  const words = readPackageFile('word-list', 'words.txt').toString().split('\n');
  return words.filter((word) => /^[a-z]{2,15}$/.test(word));
}

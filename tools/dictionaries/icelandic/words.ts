import { ALPHABETS } from '../../../src/model/alphabets.ts';
import { readHunspell } from '../hunspell.ts';
import { readHeadwords } from './lemma-file.ts';

const PLAYABLE = new RegExp(`^[${ALPHABETS.is.toLowerCase()}]{3,10}$`);

export function icelandicWords(): string[] {
  const forms = [...readHunspell('dictionary-is'), ...readHeadwords()].flatMap((e) => e.forms);
  return [...new Set(forms.filter((form) => PLAYABLE.test(form)))].sort();
}

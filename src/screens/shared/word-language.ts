// The words may be in another language than the interface, and a screen reader must know which.
import { html } from 'lit';
import { withOpenGame, type State } from '../../session/state.ts';

const LANGUAGE_TAG = /^[a-z]{2,3}(-\w{2,8})*$/i;
/** Words and letters are written in capitals. Some lone vowels can also begin a sentence. */
const CAPITALS = /(?<![\p{L}\d])(?![AIÁÍ][ ’]\p{Ll})(\p{Lu}+)(?![\p{L}\d])/u;

/** The language of the game on show; '' if its dictionary's names don't tell. */
export function languageOfWords(view: State): string {
  const { alphabet = '', name = '' } = withOpenGame(view).record?.lexicon ?? view.lexicon ?? {};
  return [alphabet, name].find((each) => LANGUAGE_TAG.test(each)) ?? '';
}

/** A text of the interface, with the game's words and letters in it marked with their language. */
export function markWords(view: State, text: string): unknown {
  const lang = languageOfWords(view);
  if (!lang || view.language.startsWith(lang)) return text;
  return text
    .split(CAPITALS)
    .map((piece, index) => (index % 2 ? html`<span lang=${lang}>${piece}</span>` : piece));
}

// The desk: a page for an editor, with the coming dailies and the specials file.
import { LEXICON_NAMES } from 'built:lexicons';
import { loadWorkerScript } from 'built:workers';
import { assets } from '../../platform/assets.ts';
import { SoloDesk } from './solo-desk.ts';

assets.lexiconNames = LEXICON_NAMES;
assets.lexiconUrl = (file) => new URL(`lexicons/${file}.lex`, location.href).href;
assets.loadWorkerScript = loadWorkerScript;
customElements.define('solo-desk', SoloDesk);

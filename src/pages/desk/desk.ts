// The desk: a page for an editor, with the coming dailies and the specials file.
import { LEXICON_NAMES } from 'built:lexicons';
import { WORKER_SCRIPT } from 'built:worker';
import { assets } from '../../platform/assets.ts';
import { SoloDesk } from './solo-desk.ts';

assets.lexiconNames = LEXICON_NAMES;
assets.lexiconUrl = (file) => new URL(`lexicons/${file}.lex`, location.href).href;
assets.loadWorkerScript = async () => WORKER_SCRIPT;
customElements.define('solo-desk', SoloDesk);

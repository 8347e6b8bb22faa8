// The entry of solo-game.js and of solo-loader.min.js.
import { LEXICON_NAMES } from 'built:lexicons';
import { loadWorkerScript } from 'built:workers';
import { register } from './elements/register.ts';
import { loadChunksBeside } from './platform/amd.ts';
import { assets } from './platform/assets.ts';

// In a module or a shadow root there is no `currentScript`, but a stack trace still names this file.
const tracedUrl = /\w+:\/\/.*?(?=:\d+:\d+\)?$)/m.exec(`${new Error().stack}`)?.[0];
const tag = (document.currentScript ??
  [...document.scripts].find(({ src }) => src.includes(tracedUrl ?? '/solo-'))) as
  HTMLScriptElement | undefined;
const ownUrl = tag?.src || tracedUrl || document.baseURI;

assets.nonce = tag?.nonce;
assets.lexiconNames = LEXICON_NAMES;
assets.lexiconUrl = (file) => new URL(`lexicons/${file}.lex`, ownUrl).href;
assets.loadWorkerScript = loadWorkerScript;
loadChunksBeside(ownUrl);
register();

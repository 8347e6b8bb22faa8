// The entry of the one script tag.
import { register } from './elements/register.ts';
import { assets } from './platform/assets.ts';

// In a module or a shadow root there is no `currentScript`, but a stack trace still names this file.
const ownUrl = /\w+:\/\/.*?(?=:\d+:\d+\)?$)/m.exec(`${new Error().stack}`)?.[0];
const tag = (document.currentScript ??
  [...document.scripts].find(({ src }) => src.includes(ownUrl ?? '/solo-game.js'))) as
  HTMLScriptElement | undefined;

assets.lexiconUrl = (name) =>
  new URL(`lexicons/${name}.lex`, tag?.src || ownUrl || document.baseURI).href;
assets.nonce = tag?.nonce;
register();

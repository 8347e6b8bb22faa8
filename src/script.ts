// The entry of the one script tag.
import { register } from './elements/register.ts';
import { assets } from './platform/assets.ts';

// As a module the script has no `currentScript`, and finds its own tag by name.
const tag = (document.currentScript ??
  [...document.scripts].find(({ src }) => /\/solo-game[^/]*\.js([?#]|$)/.test(src))) as
  HTMLScriptElement | undefined;
const base = tag?.src || document.baseURI;

assets.lexiconUrl = (name) => new URL(`lexicons/${name}.lex`, base).href;
assets.nonce = tag?.nonce;
register();

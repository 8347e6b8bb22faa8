import type { AlphabetName } from '../alphabets/alphabet.ts';

/** Where the widget's own files are. Each entry point fills this in its own way. */
export const assets: { lexiconUrl(name: AlphabetName): string; nonce?: string } = {
  lexiconUrl: (name) => `lexicons/${name}.lex`,
};

interface ScriptPolicy {
  createScriptURL(url: string): string;
}

let policy: ScriptPolicy | undefined;

/** A script's URL in the form that a page which requires Trusted Types accepts. */
export function trustedScriptUrl(url: string): string {
  const plain: ScriptPolicy = { createScriptURL: (text) => text };
  try {
    const { trustedTypes } = globalThis as {
      trustedTypes?: { createPolicy(name: string, rules: ScriptPolicy): ScriptPolicy };
    };
    policy ??= trustedTypes?.createPolicy('solo-game', plain);
  } catch {
    // The page's policy doesn't list ours, but may not require trusted URLs either.
  }
  return (policy ??= plain).createScriptURL(url);
}

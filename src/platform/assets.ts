import type { GameName } from '../games/move.ts';

interface Assets {
  /** The names of the shipped dictionaries. */
  lexiconNames: string[];
  /** Takes a shipped file's name, without `.lex`. */
  lexiconUrl(file: string): string;
  /** Fetches the text of the script for a game's worker. */
  loadWorkerScript(game: GameName): Promise<string>;
  /** The nonce of the script's tag, for the scripts that the widget adds. */
  nonce?: string;
  /** Whether a chunk has failed and the site now serves another build, which takes a page reload. */
  outdated?: boolean;
}

/** Where the widget's own files are. Each entry point fills this in its own way. */
export const assets = {} as Assets;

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
  policy ??= plain;
  return policy.createScriptURL(url);
}

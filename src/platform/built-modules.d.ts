// Modules that have no file, because the build writes them: see tools/build/built-modules.mjs.

declare module 'built:lexicons' {
  /** The names that the `lexicon` attribute takes. */
  export const LEXICON_NAMES: string[];
  /** Each shipped file's URL by its name, in the form in which bundlers find and copy a file. */
  export function bundledLexiconUrls(): Record<string, URL>;
}

declare module 'built:workers' {
  /** Fetches a game's worker, bundled, as text. */
  export function loadWorkerScript(game: string): Promise<string>;
}

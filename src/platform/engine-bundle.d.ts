/** The engine as the build packs it into the widget: see `tools/build/engine-bundle.mjs`. */
declare module 'engine-bundle' {
  export function serve(line: import('../engine/calls.ts').Line): void;
  /** A classic script that serves its worker's global scope. */
  export const workerSource: string;
}

// Runs the code of the classic scripts, which cannot import. The build makes a function of each of
// Rollup's chunks, and groups the chunks in numbered files: see tools/build/classic-scripts.mjs.

/** Runs its modules, and returns their exports in an order that the build knows. */
export type Chunk = (linker: Linker) => unknown[];

export interface Linker {
  /** The chunks that have arrived, by number. */
  chunks: Record<number, Chunk>;
  /** The files that they came in. */
  files: number[];
  /** Fetches files and adds their chunks. A worker has none, and asks its page by failing. */
  addFiles?(files: number[]): Promise<unknown>;
  /** What the build puts in place of an `import` statement. */
  require(chunk: number): unknown[];
  /** What it puts in place of `import()`. All the files that are needed load side by side. */
  import(chunk: number, place: number, ...files: number[]): Promise<unknown>;
  start: typeof start;
}

/** Runs the chunk `entry`. This function's text also starts a worker, so it uses nothing outside. */
export function start(chunks: Linker['chunks'], files: number[], entry: number): void {
  const exports: Record<number, unknown[]> = {};
  const linker: Linker = {
    chunks,
    files,
    start,
    require: (chunk) => (exports[chunk] ??= chunks[chunk](linker)),
    async import(chunk, place, ...needed) {
      if (linker.addFiles) await linker.addFiles(needed);
      else if (needed.some((file) => !files.includes(file))) {
        throw Object.assign(new Error(needed.join()), { code: 'files-missing' });
      }
      return linker.require(chunk)[place];
    },
  };
  linker.require(entry);
}

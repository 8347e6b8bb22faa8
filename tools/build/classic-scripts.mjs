// Makes solo-loader.min.js and its parts, solo-game.js and solo-worker.js, all from one set of
// chunks. They are classic scripts, because a module from another origin needs a CORS header.
import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { orderExports, readChunk, writeChunk } from './chunk-functions.mjs';
import { closure, groupModules, pathOf } from './group-modules.mjs';
import { minifyFunction } from './minify.mjs';
import { stripTypes } from './plugins.mjs';
import { shortenCssProperties } from './shorten-names.mjs';
import { replaceOrFail } from './syntax.mjs';

// Without it a page in windows-1252 would garble the Icelandic letters.
export const BYTE_ORDER_MARK = '\ufeff';
const LICENCES = '/*! solo-game: MIT. Holds Lit (BSD-3-Clause, Google LLC). */';
/** A shared chunk with less source than this is copied into its users' files, to save a request. */
const COPIED_BELOW = 4000;

/** Rollup's chunks by file name, numbered with the worker's entry first and then its other chunks. */
function readChunks(bundle, groups, plan) {
  const chunks = Object.values(bundle).map(({ fileName, code, moduleIds, modules }) => {
    const holds = (path) => moduleIds.some((id) => pathOf(id) === path);
    const { file, inWorker } = groups.get(moduleIds[0]);
    const rank = holds(plan.worker) ? 0 : inWorker ? 1 : 2;
    const isEntry = holds(plan.entry);
    return { ...readChunk(code), fileName, file, inWorker, rank, isEntry, modules };
  });
  chunks.sort((a, b) => a.rank - b.rank);
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  chunks.forEach((chunk, number) => (chunk.number = number));
  for (const chunk of chunks) {
    const importsOf = ({ imports }) => imports.map(({ from }) => byName.get(from));
    chunk.order = orderExports(chunk.fileName, byName);
    chunk.needs = closure(importsOf(chunk), importsOf);
    if (chunk.needs.has(chunk)) throw new Error(`The part "${chunk.file}" needs itself.`);
  }
  return byName;
}

/** The files, each a set of chunks. The entry's is the first. */
function fillFiles(chunks) {
  const targets = chunks.flatMap(({ dynamicImports }) => dynamicImports.map(({ from }) => from));
  for (const chunk of chunks) {
    const isShared = chunk.file.includes(' + ') && !targets.includes(chunk.fileName);
    chunk.isCopied = isShared && chunk.code.length < COPIED_BELOW;
  }
  const files = new Map([['entry', new Set()]]);
  for (const chunk of chunks.filter(({ isCopied }) => !isCopied)) {
    const copies = [...chunk.needs].filter(({ isCopied }) => isCopied);
    files.set(chunk.file, new Set([...(files.get(chunk.file) ?? []), chunk, ...copies]));
  }
  return files;
}

async function minifyChunks(byName, fileNames) {
  const chunks = [...byName.values()];
  const filesOf = (chunk) =>
    [chunk, ...chunk.needs]
      .filter(({ isCopied }) => !isCopied)
      .map(({ file }) => fileNames.indexOf(file));
  const sources = chunks.map((chunk) => {
    const present = [0, ...filesOf(chunk)];
    const filesFor = (target) => new Set(filesOf(target).filter((file) => !present.includes(file)));
    return writeChunk(chunk, byName, filesFor);
  });
  const texts = await Promise.all(shortenCssProperties(sources).map(minifyFunction));
  chunks.forEach((chunk, index) => (chunk.text = texts[index]));
}

async function linkerText() {
  const path = 'src/platform/linker.ts';
  const code = await stripTypes(readFileSync(path, 'utf8'), path);
  return minifyFunction(replaceOrFail(code, /^export (?=function start)/m, ''));
}

const table = (chunks) => `{${[...chunks].map(({ number, text }) => `${number}:${text}`)}}`;

async function writeScripts(chunks, files) {
  const start = await linkerText();
  const parts = [...files.values()].map(table);
  const build = createHash('sha256').update(parts.join()).digest('hex').slice(0, 8);
  const entry = chunks.find(({ isEntry }) => isEntry);
  const inWorker = chunks.filter((chunk) => chunk.inWorker);
  const allFiles = [...parts.keys()];
  const run = (some, arrived, first) => `(${start})(${table(some)},[${arrived}],${first})`;
  // The guard is around everything, because even loading Lit twice can break a strict page.
  const widget = (some, arrived) =>
    `${LICENCES}((BUILD,WORKER_CHUNKS)=>{"use strict";(document.currentScript??{}).soloBuild=BUILD;` +
    `customElements.get("solo-game")||${run(some, arrived, entry.number)}})("${build}",${inWorker.length});`;
  return new Map([
    ['solo-loader.min.js', widget(files.get('entry'), [])],
    ...parts
      .map((part, file) => [
        `parts/${build}-${file}.js`,
        `"use strict";document.currentScript.soloChunks=${part}`,
      ])
      .slice(1),
    ['solo-game.js', widget(chunks, allFiles)],
    ['solo-worker.js', `"use strict";${run(inWorker, allFiles, 0)};`],
  ]);
}

/** `plan` is as for `groupModules`. `onFiles` hears what each file holds, for a report of sizes. */
export function classicScripts(plan, onFiles) {
  let groups;
  const chunkNames = new Map();

  function manualChunks(id, graph) {
    groups ??= groupModules(graph, plan);
    const { file, inWorker } = groups.get(id);
    // The worker's entry starts the engine, so a page must be able to run the rest without it.
    const key = pathOf(id) === plan.worker ? id : `${file} ${inWorker}`;
    if (!chunkNames.has(key)) chunkNames.set(key, `chunk${chunkNames.size}`);
    return chunkNames.get(key);
  }

  return {
    name: 'classic-scripts',
    options: (options) => ({
      ...options,
      input: [plan.entry, plan.worker],
      preserveEntrySignatures: false,
    }),
    outputOptions: (options) => ({
      ...options,
      manualChunks,
      freeze: false,
      hoistTransitiveImports: false,
      generatedCode: { arrowFunctions: true, constBindings: true, objectShorthand: true },
    }),
    async generateBundle({ dir }, bundle, isWrite) {
      const byName = readChunks(bundle, groups, plan);
      const chunks = [...byName.values()];
      const files = fillFiles(chunks);
      await minifyChunks(byName, [...files.keys()]);
      const scripts = await writeScripts(chunks, files);
      for (const fileName of byName.keys()) delete bundle[fileName];
      if (isWrite) rmSync(`${dir}/parts`, { recursive: true, force: true });
      for (const [fileName, text] of scripts) {
        this.emitFile({ type: 'asset', fileName, source: BYTE_ORDER_MARK + text });
      }
      const texts = [...scripts.values()].map((text) => BYTE_ORDER_MARK + text);
      onFiles?.(
        [...files].map(([name, held], file) => ({ name, chunks: held, text: texts[file] })),
      );
    },
  };
}

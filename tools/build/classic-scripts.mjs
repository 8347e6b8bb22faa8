// Makes solo-loader.min.js and its parts, solo-game.js and solo-worker.js, all from one set of
// chunks. They are classic scripts, because a module from another origin needs a CORS header.
import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { orderExports, readChunk, writeChunk } from './chunk-functions.mjs';
import { closure, findWaveTargets, groupModules, pathOf } from './group-modules.mjs';
import { minifyFunction } from './minify.mjs';
import { stripTypes } from './plugins.mjs';
import { shortenCssProperties, shortenMembers } from './shorten-names.mjs';
import { replaceOrFail } from './syntax.mjs';

// Without it a page in windows-1252 would garble the Icelandic letters.
export const BYTE_ORDER_MARK = '\ufeff';
const LICENCES = '/*! solo-game: MIT. Holds Lit (BSD-3-Clause, Google LLC). */';
const LINKER = 'src/platform/linker.ts';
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

/** The numbers of the files that hold a chunk and all that it needs, but for the entry's. */
function filesOf(chunk, files) {
  const names = [...files.keys()];
  const held = [chunk, ...chunk.needs].filter(({ isCopied }) => !isCopied);
  return [...new Set(held.map(({ file }) => names.indexOf(file)))].filter((file) => file > 0);
}

/** The words that other code may use: those of the public files, the libraries and the linker. */
function reservedWords(chunks, plan) {
  const libraries = chunks
    .flatMap(({ modules }) => Object.entries(modules))
    .filter(([id]) => id.includes('node_modules'))
    .map(([, { code }]) => code);
  const files = [...plan.publicFiles, LINKER].map((path) => readFileSync(path, 'utf8'));
  return [...libraries, ...files].join().match(/[\w$]+/g);
}

async function minifyChunks(byName, files, plan) {
  const chunks = [...byName.values()];
  const sources = chunks.map((chunk) => {
    const present = filesOf(chunk, files);
    // For all of the target's file, so that the page asks for what the worker will need of it too.
    const filesFor = (target) => {
      const needed = [...files.get(target.file)].flatMap((each) => filesOf(each, files));
      return [...new Set(needed)].filter((file) => !present.includes(file));
    };
    return writeChunk(chunk, byName, filesFor);
  });
  const shortened = shortenMembers(shortenCssProperties(sources), reservedWords(chunks, plan));
  const texts = await Promise.all(shortened.map(minifyFunction));
  chunks.forEach((chunk, index) => (chunk.text = texts[index]));
}

/** For each wave, game and language, the numbers of the files that earlier waves haven't brought. */
function listPacks(chunks, files, targets) {
  const all = (key) => new Set(targets.map((target) => target[key]).filter(Boolean));
  const packs = [];
  for (const game of all('game')) {
    for (const language of all('language')) {
      const own = targets.filter(
        (target) => (target.game ?? game) === game && (target.language ?? language) === language,
      );
      const brought = [];
      for (const wave of all('wave')) {
        const ids = own.filter((target) => target.wave === wave).map(({ id }) => id);
        const needed = chunks
          .filter(({ modules }) => ids.some((id) => id in modules))
          .flatMap((chunk) => filesOf(chunk, files));
        const numbers = [...new Set(needed)].filter((number) => !brought.includes(number));
        brought.push(...numbers);
        packs.push({
          name: `pack ${wave} ${game} ${language}`,
          numbers: numbers.sort((a, b) => a - b),
        });
      }
    }
  }
  return packs.filter(({ numbers }) => numbers.length > 1);
}

/** Each script's `{ name, numbers, chunks }`: first the single files, and then the packs of them. */
function listParts(chunks, files, targets) {
  const held = [...files.values()];
  const singles = [...files.keys()].map((name, number) => ({ name, numbers: [number] }));
  return [...singles, ...listPacks(chunks, files, targets)].map((part) => ({
    ...part,
    chunks: new Set(part.numbers.flatMap((number) => [...held[number]])),
  }));
}

async function linkerText() {
  const code = await stripTypes(readFileSync(LINKER, 'utf8'), LINKER);
  return minifyFunction(replaceOrFail(code, /^export (?=function start)/m, ''));
}

const table = (chunks) => `{${[...chunks].map(({ number, text }) => `${number}:${text}`)}}`;

/** The scripts' texts by their file names: the parts in order, and then the two whole ones. */
async function writeScripts(chunks, [loader, ...parts]) {
  const start = await linkerText();
  const build = createHash('sha256').update(table(chunks)).digest('hex').slice(0, 8);
  const entry = chunks.find(({ isEntry }) => isEntry);
  const inWorker = chunks.filter((chunk) => chunk.inWorker);
  const allFiles = new Set(parts.flatMap(({ numbers }) => numbers));
  const packs = parts.map(({ numbers }) => numbers).filter(({ length }) => length > 1);
  const run = (some, arrived, first) => `(${start})(${table(some)},[${[...arrived]}],${first})`;
  // The guard is around everything, because even loading Lit twice can break a strict page.
  const widget = (some, arrived) =>
    `${LICENCES}((BUILD,WORKER_CHUNKS,PACKS)=>{"use strict";` +
    `(document.currentScript??{}).soloBuild=BUILD;` +
    `customElements.get("solo-game")||${run(some, arrived, entry.number)}` +
    `})("${build}",${inWorker.length},${JSON.stringify(packs)});`;
  return [
    ['solo-loader.min.js', widget(loader.chunks, [])],
    ...parts.map((part) => [
      `parts/${build}-${part.numbers.join('-')}.js`,
      `"use strict";document.currentScript.soloChunks=${table(part.chunks)}`,
    ]),
    ['solo-game.js', widget(chunks, allFiles)],
    ['solo-worker.js', `"use strict";${run(inWorker, allFiles, 0)};`],
  ].map(([fileName, text]) => ({ fileName, source: BYTE_ORDER_MARK + text }));
}

/** rollup.config.mjs has the `plan`. `onFiles` hears what each file holds, for a report of sizes. */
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
      await minifyChunks(byName, files, plan);
      const parts = listParts(chunks, files, findWaveTargets(this, plan));
      const scripts = await writeScripts(chunks, parts);
      for (const fileName of byName.keys()) delete bundle[fileName];
      if (isWrite) rmSync(`${dir}/parts`, { recursive: true, force: true });
      for (const script of scripts) this.emitFile({ type: 'asset', ...script });
      onFiles?.(parts.map((part, index) => ({ ...part, text: scripts[index].source })));
    },
  };
}

// Builds the site into dist/, and weighs its first load.

import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { filesIn, giveUp, root, run } from './run.js';
import { ensurePackages } from './toolchain.js';
import { buildGameWasm, buildWasm } from './wasm.js';

/** The heaviest first load is about 6% under this, which is more than toolchains differ by. */
export const BUDGET_BYTES = 156_000;
const dist = join(root, 'dist');

const VITE = ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'];

/** Builds only the player's pages, with quick modules. */
export function buildGame() {
  ensurePackages();
  buildGameWasm();
  run('node', [...VITE, '--mode', 'game']);
}

/** A quick build has large, slow modules, and is only for trying a change. */
export function buildSite({ isQuick = false } = {}) {
  ensurePackages();
  const isOptimised = buildWasm({ isQuick });
  run('node', [...VITE, '--manifest']);
  const chunks = JSON.parse(readFileSync(join(dist, '.vite/manifest.json'), 'utf8'));
  rmSync(join(dist, '.vite'), { recursive: true });
  if (isQuick) return console.log('This is a quick build. Run "npm run build" for one to ship.');

  const loads = readdirSync(join(root, 'www/locales')).flatMap((language) =>
    weighFirstLoads(chunks, language),
  );
  const first = Math.max(...loads.map(({ bytes }) => bytes));
  const all = weigh(filesIn('dist').map((file) => file.slice('dist/'.length)));
  for (const puzzle of new Set(loads.map(({ name }) => name))) {
    const own = loads.filter(({ name }) => name === puzzle);
    const each = own.map(({ language, bytes }) => `${language} ${kilobytes(bytes)}`);
    console.log(`First load of ${puzzle}, gzipped: ${each.join(', ')}.`);
  }
  console.log(`The whole site, in every language: ${kilobytes(all)} gzipped.`);
  // Without wasm-opt the site can still be played and tried, though its browser test will fail.
  if (first > BUDGET_BYTES && isOptimised)
    giveUp(`A first load is over ${kilobytes(BUDGET_BYTES)}.`);
}

/**
 * The page, all that it names, all that its script imports, and the wasm module that it waits for.
 * @param {import('vite').Manifest} chunks
 */
function firstLoad(chunks) {
  /** @type {(name: string) => string[]} */
  const withImports = (name) => [
    chunks[name].file,
    ...(chunks[name].imports ?? []).flatMap(withImports),
  ];
  const page = readFileSync(join(dist, 'index.html'), 'utf8');
  const tags = page.matchAll(/<(?:script|link(?! rel="apple))[^>]* (?:src|href)="(?:\.\/)?(.*?)"/g);
  const named = [...tags].map((tag) => tag[1]);
  return [...new Set(['index.html', ...named, ...withImports('index.html'), ...assets('page_bg')])];
}

/**
 * The heaviest way to open each puzzle: a level of the numbers, a level of the words, and a hidden
 * word with the largest file of clues.
 * @type {(chunks: import('vite').Manifest, language: string) => { name: string, language: string, bytes: number }[]}
 */
function weighFirstLoads(chunks, language) {
  const page = weigh([...firstLoad(chunks), ...assets(`text.${language}.play.`)]);
  const [lessons, wordParts] = [
    weigh(assets(`text.${language}.lessons.`)),
    weigh(assets('word-parts')),
  ];
  const clues = assets('words.')
    .filter((file) => file.includes('.clues-'))
    .map((file) => weigh([file]));
  return [
    { name: 'numbers', language, bytes: page + lessons },
    { name: 'a word', language, bytes: page + wordParts + lessons },
    { name: 'a hidden word', language, bytes: page + wordParts + Math.max(...clues) },
  ];
}

/** @param {string} start of their names */
const assets = (start) =>
  filesIn('dist/assets')
    .map((file) => file.slice('dist/'.length))
    .filter((file) => file.startsWith(`assets/${start}`));

/** @param {string[]} files */
function weigh(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0);
}

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

// Builds the site into dist/, and weighs its first load.

import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { filesIn, giveUp, root, run } from './run.js';
import { ensurePackages } from './toolchain.js';
import { buildWasm } from './wasm.js';

const BUDGET_BYTES = 125_000;
/** The messages that a level waits for. */
const FIRST_SCREENS = ['play', 'lessons'];
const dist = join(root, 'dist');

/** A quick build has large, slow modules, and is only for trying a change. */
export function buildSite({ isQuick = false } = {}) {
  ensurePackages();
  const isOptimised = buildWasm({ isQuick });
  run('node', ['node_modules/vite/bin/vite.js', 'build', '--manifest', '--logLevel', 'warn']);
  const chunks = JSON.parse(readFileSync(join(dist, '.vite/manifest.json'), 'utf8'));
  rmSync(join(dist, '.vite'), { recursive: true });
  if (isQuick) return console.log('This is a quick build. Run "npm run build" for one to ship.');

  const languages = readdirSync(join(root, 'www/locales'));
  const shared = weigh(firstLoad(chunks));
  const loads = languages.map((language) => shared + weighFirstText(language));
  const first = Math.max(...loads);
  const each = languages.map((language, index) => `${language} ${kilobytes(loads[index])}`);
  const all = weigh(filesIn('dist').map((file) => file.slice('dist/'.length)));
  console.log(`First load, gzipped: ${each.join(', ')} (budget ${kilobytes(BUDGET_BYTES)}).`);
  console.log(`The whole site, in every language: ${kilobytes(all)} gzipped.`);
  // Without wasm-opt the site can still be played and tried, though its browser test will fail.
  if (first > BUDGET_BYTES && isOptimised) giveUp('The first load is over its budget.');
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

/** @param {string} language */
function weighFirstText(language) {
  return weigh(FIRST_SCREENS.flatMap((screen) => assets(`text.${language}.${screen}.`)));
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

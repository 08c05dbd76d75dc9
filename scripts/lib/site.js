// Builds the site into dist/, and weighs its first load.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { giveUp, root, run } from './run.js';
import { ensurePackages } from './toolchain.js';
import { buildWasm } from './wasm.js';

const BUDGET_BYTES = 100_000;
const dist = join(root, 'dist');

export function buildSite() {
  ensurePackages();
  const isOptimised = buildWasm();
  run('npx', ['vite', 'build', '--logLevel', 'warn']);

  const first = weigh(firstLoad());
  const all = weigh(
    readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((file) => file.includes('.')),
  );
  console.log(`First load: ${kilobytes(first)} gzipped (budget ${kilobytes(BUDGET_BYTES)}).`);
  console.log(`The whole site, kept for offline play: ${kilobytes(all)} gzipped.`);
  // Without wasm-opt the site can still be played and tried, though its browser test will fail.
  if (first > BUDGET_BYTES && isOptimised) giveUp('The first load is over its budget.');
}

/** The page, all that it names, and the wasm module that its script waits for. */
function firstLoad() {
  const page = readFileSync(join(dist, 'index.html'), 'utf8');
  const tags = page.matchAll(/<(?:script|link(?! rel="apple))[^>]* (?:src|href)="(?:\.\/)?(.*?)"/g);
  const wasm = readdirSync(join(dist, 'assets')).filter((file) => file.startsWith('page_bg'));
  return ['index.html', ...[...tags].map((tag) => tag[1]), ...wasm.map((file) => `assets/${file}`)];
}

/** @param {string[]} files */
function weigh(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0);
}

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

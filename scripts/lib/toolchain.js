// Finds or installs what a build needs. Tools go in a cache outside the checkout.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { attempt, giveUp, output, root, run, which } from './run.js';

const TARGET = 'wasm32-unknown-unknown';
const CONDA_RUST = '1.96.0';
const CONDA_TOOLS = 'wasm-tools';

const cache =
  process.env.REVERSE_PUZZLE_TOOLS ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'reverse-puzzle');

/** @param {string} folder */
function addToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

export function ensurePackages() {
  /** @param {string} file */
  const changed = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const isStale = changed('node_modules/.package-lock.json') < changed('package-lock.json');
  // Scripts are skipped because ours, `prepare`, is the build that is about to run anyway.
  if (isStale) run('npm', ['ci', '--ignore-scripts', '--include=dev']);
}

/** Puts Rust for wasm and wasm-pack on PATH, and returns the flags that wasm-pack needs. */
export function ensureWasmTools() {
  if (!which('cargo')) giveUp('Install Rust from https://rustup.rs, then run this again.');
  ensureTarget();
  ensureWasmPack();
  // A wasm-pack that could be downloaded can download its own helpers, ready-made.
  if (!which('wasm-pack')?.startsWith(join(cache, CONDA_TOOLS))) return [];
  ensureWasmBindgen();
  return ['--mode', 'no-install'];
}

function ensureTarget() {
  const hasTarget = () =>
    existsSync(output('rustc', ['--print', 'target-libdir', '--target', TARGET]) ?? '');
  if (hasTarget()) return;
  attempt('rustup', ['target', 'add', TARGET], { stdio: 'ignore' });
  if (hasTarget()) return;
  addCondaPackages('rust', [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`], 'cargo');
  if (!hasTarget()) giveUp(`Run "rustup target add ${TARGET}", then run this again.`);
}

/** Tries the quickest source first. */
function ensureWasmPack() {
  const works = () => output('wasm-pack', ['--version']) !== undefined;
  if (works()) return;
  const folder = join(cache, 'wasm-pack');
  addToPath(join(folder, 'node_modules', '.bin'));
  addToPath(join(folder, 'bin'));
  addToPath(join(cache, CONDA_TOOLS, 'bin'));
  if (works()) return;

  console.log('Installing wasm-pack.');
  attempt('npm', ['install', '--prefix', folder, 'wasm-pack'], { stdio: 'ignore' });
  if (!works()) addCondaPackages(CONDA_TOOLS, ['wasm-pack', 'binaryen'], 'wasm-pack');
  if (!works()) attempt('cargo', ['install', 'wasm-pack', '--root', folder]);
  if (!works()) giveUp('Run "cargo install wasm-pack", then run this again.');
}

function ensureWasmBindgen() {
  const lock = readFileSync(join(root, 'Cargo.lock'), 'utf8');
  const version = /name = "wasm-bindgen"\nversion = "(.*)"/.exec(lock)?.[1];
  const folder = join(cache, `wasm-bindgen-${version}`);
  addToPath(join(folder, 'bin'));
  if (output('wasm-bindgen', ['--version']) === `wasm-bindgen ${version}`) return;
  console.log('Building wasm-bindgen. This takes a few minutes, once.');
  const env = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: '0' };
  run('cargo', ['install', `wasm-bindgen-cli@${version}`, '--root', folder], { env });
}

/**
 * Puts packages from conda-forge on PATH, if some conda client is installed.
 * @param {string} name of their folder in the cache
 * @param {string[]} packages
 * @param {string} program one that they provide
 */
export function addCondaPackages(name, packages, program) {
  const folder = join(cache, name);
  const client = ['micromamba', 'mamba', 'conda'].find(which);
  if (client && !existsSync(join(folder, 'bin', program))) {
    console.log(`Installing ${packages.join(', ')} from conda-forge.`);
    const channel = ['--override-channels', '-c', 'conda-forge'];
    attempt(client, ['create', '-y', '-q', '-p', folder, ...channel, ...packages]);
  }
  addToPath(join(folder, 'bin'));
}

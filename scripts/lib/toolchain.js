// Finds or installs what a build needs. Tools go in a cache outside the checkout.

import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { addToPath, attempt, giveUp, output, root, run, which } from './run.js';

const TARGET = 'wasm32-unknown-unknown';
const WASM_PACK = '0.15.1';
const CONDA_RUST = '1.96.0';
const CONDA_TOOLS = 'wasm-tools';

const caches = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
const cache = resolve(process.env.REVERSE_PUZZLE_TOOLS ?? join(caches, 'reverse-puzzle'));

export function ensurePackages() {
  /** @param {string} file */
  const changed = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const isStale = changed('node_modules/.package-lock.json') < changed('package-lock.json');
  // Scripts are skipped because ours, `prepare`, is the build that is about to run anyway.
  if (!isStale) return;
  console.log('Installing the npm packages.');
  run('npm', ['ci', '--ignore-scripts', '--include=dev']);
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
  if (attempt('rustup', ['target', 'add', TARGET], { stdio: 'ignore' }) && hasTarget()) return;
  addCondaPackages('rust', [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`], 'cargo');
  if (!hasTarget()) giveUp(`Run "rustup target add ${TARGET}", then run this again.`);
}

/** Tries the quickest source first. */
function ensureWasmPack() {
  // Before 0.14 there is no --profile.
  const works = () => parseFloat(output('wasm-pack', ['--version'])?.split(' ')[1] ?? '') >= 0.14;
  if (works()) return;
  const folder = join(cache, `wasm-pack-${WASM_PACK}`);
  // This is the program itself, since on Windows npm's shim is a batch file.
  const fromNpm = join(folder, 'node_modules', 'wasm-pack', 'binary');
  addToPath(fromNpm, join(cache, CONDA_TOOLS, 'bin'), join(folder, 'bin'));
  if (works()) return;
  console.log('Installing wasm-pack.');
  // Its install script downloads the program, and npm 12 runs only the scripts that are allowed.
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "allowScripts": { "wasm-pack": true } }');
  attempt('npm', ['install', '--prefix', folder, `wasm-pack@${WASM_PACK}`], { stdio: 'ignore' });
  if (!works()) addCondaPackages(CONDA_TOOLS, ['wasm-pack=0.14.0', 'binaryen=121'], 'wasm-pack');
  if (!works()) cargoInstall('wasm-pack', WASM_PACK);
}

export function ensureWasmBindgen() {
  const lock = readFileSync(join(root, 'Cargo.lock'), 'utf8');
  cargoInstall('wasm-bindgen-cli', /name = "wasm-bindgen"\s+version = "(.*)"/.exec(lock)?.[1]);
}

/** @type {(crate: string, version?: string) => void} */
function cargoInstall(crate, version) {
  const program = crate.replace('-cli', '');
  const folder = join(cache, `${program}-${version}`);
  addToPath(join(folder, 'bin'));
  if (which(program)?.startsWith(folder)) return;
  console.log(`Building ${crate}. This takes a few minutes, once.`);
  const env = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: '0' };
  // There is no --locked, since a tool's lockfile may name versions that a mirror lacks.
  run('cargo', ['install', `${crate}@${version}`, '--root', folder], { env });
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

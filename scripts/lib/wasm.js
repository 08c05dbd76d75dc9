// Builds the wasm modules, unless they have been built from the same sources already.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { attempt, filesIn, output, root, run } from './run.js';
import { ensureWasmTools } from './toolchain.js';

/** @typedef {{ name: string, bindings?: string[], crate: string, folder: string, profile: string[] }} Module */

/**
 * What a player downloads. The solver and the dealer search, so they trade some size for speed.
 * @type {Module[]}
 */
const GAME_MODULES = [
  { name: 'page', crate: 'site-wasm', folder: 'www/wasm', profile: ['--profile', 'page'] },
  { name: 'history', crate: 'site-wasm', folder: 'www/wasm', profile: ['--profile', 'page'] },
  { name: 'solver', crate: 'site-wasm', folder: 'www/wasm', profile: ['--profile', 'solver'] },
  { name: 'dealer', crate: 'site-wasm', folder: 'www/wasm', profile: ['--profile', 'solver'] },
];
/** The one in pkg/ is the npm package, and has the marking and the program check too. */
const MODULES = [
  ...GAME_MODULES,
  { name: 'workbook', crate: 'site-wasm', folder: 'www/wasm', profile: ['--profile', 'page'] },
  { name: 'solver', bindings: ['package'], crate: '.', folder: 'pkg', profile: ['--release'] },
];

/** One module uses only a part of the crate. The native build, which has it all, finds dead code. */
export const PART_OF_THE_CRATE = ['-Adead_code', '-Aunused_imports'];

const SHIPPED = join(root, 'target', 'modules', 'shipped');
const QUICK = join(root, 'target', 'modules', 'quick');
const STAMP = 'sources.sha256';

/**
 * Puts the modules in www/wasm/ and pkg/, and says whether they are as small as they should ship.
 * Quick modules are kept apart from shipped ones, so they can never pass for them.
 */
export function buildWasm({ isQuick = false } = {}) {
  const flags = ensureWasmTools();
  const sources = hashOfSources();
  // Even a quick build uses the shipped modules if they are up to date.
  const kept = isQuick && !isFresh(SHIPPED) ? QUICK : SHIPPED;
  let isOptimised = kept === SHIPPED;
  if (!isFresh(kept)) {
    rmSync(kept, { recursive: true, force: true });
    for (const module of MODULES) {
      const out = ['--out-dir', join(kept, module.folder), ...flags];
      if (isQuick) buildQuickly(module, out);
      else isOptimised = buildToShip(module, out) && isOptimised;
    }
    // Modules that missed wasm-opt are built again next time, when it may be there.
    if (isQuick || isOptimised) writeFileSync(join(kept, STAMP), sources);
  }
  for (const folder of new Set(MODULES.map((module) => module.folder))) {
    copyChanges(join(kept, folder), join(root, folder));
  }
  return isOptimised;
}

/** @param {string} kept a folder of modules */
const isFresh = (kept) =>
  existsSync(join(kept, STAMP)) && readFileSync(join(kept, STAMP), 'utf8') === hashOfSources();

/** Whether the modules to ship are built and up to date. */
export function hasShippedModules() {
  ensureWasmTools();
  return isFresh(SHIPPED);
}

/**
 * Puts a quick build of the modules that playing needs in www/wasm/. Each has the bindings of them
 * all, so that the crate is compiled only once.
 */
export function buildGameWasm() {
  const flags = ensureWasmTools();
  const bindings = GAME_MODULES.map(({ name }) => name);
  console.log('Compiling the game, which takes about a minute.');
  for (const module of GAME_MODULES) {
    buildQuickly({ ...module, bindings }, ['--out-dir', join(root, module.folder), ...flags]);
  }
}

/** Every file that goes into a module, with those that the Rust includes as text. */
export function wasmSources() {
  const rust = [...filesIn('src'), ...filesIn('site-wasm')];
  const included = rust.flatMap((file) => {
    const uses = readFileSync(join(root, file), 'utf8').matchAll(/include_\w+!\(\s*"(.+?)"/g);
    return [...uses].map(([, path]) => join(dirname(file), path));
  });
  const settings = ['Cargo.toml', 'Cargo.lock', relative(root, import.meta.filename)];
  // A macro builds these files' paths, so the search above does not find them.
  const levels = filesIn('data').filter((file) => file.endsWith('levels.txt'));
  const found = included.filter((file) => existsSync(join(root, file)));
  return [...rust, ...found, ...levels, ...settings];
}

function hashOfSources() {
  const hash = createHash('sha256').update(`${output('rustc', ['--version'])}`);
  for (const file of wasmSources()) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/** @type {(module: Module, out: string[]) => void} */
function buildQuickly(module, out) {
  run(...wasmPack(module, '.', [...out, '--profile', 'quick', '--no-opt']));
}

/**
 * Says whether wasm-opt could be used. It may be too old for our flags, or impossible to download.
 * @type {(module: Module, out: string[]) => boolean}
 */
function buildToShip(module, out) {
  const { crate, profile } = module;
  if (attempt(...wasmPack(module, crate, [...out, ...profile]))) return true;
  console.warn('Trying again without wasm-opt. Binaryen 121 or later makes a smaller module.');
  run(...wasmPack(module, crate, [...out, ...profile, '--no-opt']));
  return false;
}

/** @type {(module: Module, crate: string, flags: string[]) => Parameters<typeof run>} */
function wasmPack({ name, bindings = [name] }, crate, flags) {
  // Panic messages name source files, and a published module should not name this machine's.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
  const rustFlags = [`--remap-path-prefix=${cargoHome}=`, ...PART_OF_THE_CRATE];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: rustFlags.join('\x1f') };
  const build = ['--quiet', 'build', crate, '--target', 'web', '--no-pack', '--out-name', name];
  const features = [
    '--no-default-features',
    '--features',
    bindings.map((one) => `${one}-bindings`).join(),
  ];
  return ['wasm-pack', [...build, ...flags, '--', ...features], { env }];
}

/**
 * A file that is the same is left alone, so that the development server does not reload for it.
 * @type {(from: string, to: string) => void}
 */
function copyChanges(from, to) {
  mkdirSync(to, { recursive: true });
  // With wasm-pack's .gitignore in it, npm would leave the folder out of the package.
  for (const file of readdirSync(from).filter((file) => file !== '.gitignore')) {
    const bytes = readFileSync(join(from, file));
    const copy = join(to, file);
    if (!existsSync(copy) || !bytes.equals(readFileSync(copy))) writeFileSync(copy, bytes);
  }
}

// Builds the three wasm modules.

import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { attempt, root, run } from './run.js';
import { ensureWasmTools } from './toolchain.js';

/** The solver's module, which is also the package, is built for speed, and the others for size. */
const MODULES = [
  { name: 'page', crate: 'site-wasm', folder: 'www/wasm', profile: ['--profile', 'page'] },
  { name: 'history', crate: 'site-wasm', folder: 'www/wasm', profile: ['--profile', 'page'] },
  { name: 'solver', crate: '.', folder: 'pkg', profile: ['--release'] },
];

/** Says whether wasm-opt could be used. */
export function buildWasm() {
  let isOptimised = true;
  const flags = ensureWasmTools();
  // Panic messages name source files, and a published module should not name this machine's.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=` };
  for (const { name, crate, folder, profile } of MODULES) {
    const where = [
      '--target',
      'web',
      '--no-pack',
      '--out-dir',
      join(root, folder),
      '--out-name',
      name,
    ];
    const features = ['--no-default-features', '--features', `${name}-bindings`];
    const build = ['--quiet', 'build', crate, ...where, ...profile, ...flags];
    // wasm-opt may be too old for our flags, or impossible to download. A larger module still plays.
    if (!attempt('wasm-pack', [...build, '--', ...features], { env })) {
      console.warn('Trying again without wasm-opt. Binaryen 121 or later makes a smaller module.');
      isOptimised = false;
      run('wasm-pack', [...build, '--no-opt', '--', ...features], { env });
    }
    // With this file in it, npm would leave the folder out of the package.
    rmSync(join(root, folder, '.gitignore'), { force: true });
  }
  return isOptimised;
}

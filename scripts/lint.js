import { run } from './lib/run.js';
import { ensurePackages } from './lib/toolchain.js';
import { buildWasm } from './lib/wasm.js';

ensurePackages();
// tsc needs the types that this writes.
buildWasm({ isQuick: true });

const wasm = ['--target', 'wasm32-unknown-unknown'];
const fuzz = ['--manifest-path', '.fuzz/Cargo.toml'];
/** @param {string} feature */
const only = (feature) => [...wasm, '--no-default-features', '--features', feature];
const builds = [
  ['--all-targets'],
  // A user of the crate gets all three features.
  [...wasm, '--lib'],
  [...only('page-bindings'), '--lib'],
  [...only('history-bindings'), '--lib'],
  [...only('solver-bindings'), '--all-targets'],
  fuzz,
];

for (const crate of [['--all'], fuzz]) run('cargo', ['fmt', '--check', ...crate]);
for (const build of builds) run('cargo', ['clippy', '--quiet', ...build, '--', '-D', 'warnings']);
run('npx', ['prettier', '--check', '.']);
run('npx', ['eslint', '--max-warnings', '0', '.']);
run('npx', ['knip', '--no-config-hints']);
run('node', ['scripts/lint-catalogue.js']);
run('npx', ['tsc']);

import { run } from './lib/run.js';
import { ensurePackages } from './lib/toolchain.js';
import { buildWasm, PART_OF_THE_CRATE } from './lib/wasm.js';

ensurePackages();
// tsc needs the types that this writes.
buildWasm({ isQuick: true });

const wasm = ['--target', 'wasm32-unknown-unknown'];
const fuzz = ['--manifest-path', '.fuzz/Cargo.toml'];
/** @param {string} feature */
const only = (feature) => [...wasm, '--no-default-features', '--features', feature];
/** @type {(build: string[], allowed?: string[]) => void} */
const clippy = (build, allowed = []) =>
  run('cargo', ['clippy', '--quiet', ...build, '--', '-Dwarnings', ...allowed]);

for (const crate of [['--all'], fuzz]) run('cargo', ['fmt', '--check', ...crate]);
clippy(['--all-targets']);
clippy(fuzz);
// A user of the crate gets every feature.
clippy([...wasm, '--lib'], PART_OF_THE_CRATE);
for (const module of ['page', 'history', 'workbook', 'solver', 'dealer']) {
  clippy([...only(`${module}-bindings`), '--lib'], PART_OF_THE_CRATE);
}
clippy([...only('package-bindings'), '--all-targets'], PART_OF_THE_CRATE);
run('npx', ['prettier', '--check', '.']);
run('npx', ['eslint', '--max-warnings', '0', '.']);
run('npx', ['knip', '--no-config-hints']);
run('node', ['scripts/lint-catalogue.js']);
run('npx', ['tsc']);

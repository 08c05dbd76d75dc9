// Serves the sources, and builds quick wasm modules again whenever one of their files is saved.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { root } from './lib/run.js';
import { ensurePackages } from './lib/toolchain.js';
import { buildWasm, wasmSources } from './lib/wasm.js';

ensurePackages();
buildWasm({ isQuick: true });

const { createServer } = await import('vite');
const server = await createServer({ root });
await server.listen();
server.printUrls();

/** In a process of its own, a build leaves the server answering, and may fail without ending it. */
async function rebuild() {
  const code = "(await import('./scripts/lib/wasm.js')).buildWasm({ isQuick: true })";
  const args = ['--input-type=module', '--eval', code];
  await once(spawn(process.execPath, args, { cwd: root, stdio: 'inherit' }), 'exit');
}

let builds = Promise.resolve();
server.watcher.on('change', (path) => {
  if (wasmSources().some((file) => join(root, file) === path)) builds = builds.then(rebuild);
});

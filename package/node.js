// Node cannot fetch a file, so the module is read from disk as soon as it is imported.

import { readFileSync } from 'node:fs';
import { initSync } from '../pkg/solver.js';

initSync({ module: readFileSync(new URL('../pkg/solver_bg.wasm', import.meta.url)) });

export * from './browser.js';
export { default } from './browser.js';

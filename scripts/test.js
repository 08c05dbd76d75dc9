// Builds, then runs the Rust tests natively and in a browser, then plays the built site.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChrome } from './lib/browser.js';
import { root, run } from './lib/run.js';
import { buildSite } from './lib/site.js';
import { ensureWasmTools } from './lib/toolchain.js';

const unitTests = readdirSync(join(root, 'tests/unit')).map((file) => `tests/unit/${file}`);

ensureChrome();
buildSite();
run('cargo', ['test']);
run('wasm-pack', ['test', '--headless', '--chrome', ...ensureWasmTools()]);
run('node', ['--test', '--test-reporter=spec', ...unitTests]);
run('npx', ['playwright', 'test']);

// Builds, then runs the Rust tests natively and in a browser, then plays the built site.

import { ensureChrome } from './lib/browser.js';
import { run } from './lib/run.js';
import { buildSite } from './lib/site.js';
import { ensureWasmTools } from './lib/toolchain.js';

ensureChrome();
buildSite();
run('cargo', ['test']);
run('wasm-pack', ['test', '--headless', '--chrome', ...ensureWasmTools()]);
run('npx', ['playwright', 'test']);

// Builds, then runs the Rust tests natively and in a browser, then plays the built site.

import { writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ensureChrome, ensureChromedriver, QUIET_FLAGS } from './lib/browser.js';
import { filesIn, root, run, which } from './lib/run.js';
import { buildSite } from './lib/site.js';
import { ensureWasmBindgen, ensureWasmTools } from './lib/toolchain.js';

const unitTests = filesIn('tests/unit').filter((file) => file.endsWith('.test.js'));

const binary = ensureChrome();
buildSite();
ensureChromedriver();
run('cargo', ['test']);

// The wasm test runner can be told which browser to start only in a file.
const settings = join(root, 'node_modules', '.webdriver.json');
writeFileSync(settings, JSON.stringify({ 'goog:chromeOptions': { binary, args: QUIET_FLAGS } }));
process.env.WASM_BINDGEN_TEST_WEBDRIVER_JSON = settings;
const wasmTest = ['test', '--headless', '--chrome', ...ensureWasmTools()];
// wasm-pack gives cargo the runner's whole path, which cargo splits at spaces.
if ((which('wasm-bindgen') ?? homedir()).includes(' ')) {
  ensureWasmBindgen();
  wasmTest.push('--config', "target.wasm32-unknown-unknown.runner='wasm-bindgen-test-runner'");
}
// This tests the package's module. The others are tested as built, in Node and in the site.
wasmTest.push('--no-default-features', '--features', 'package-bindings');
// wasm-pack builds the tests and then runs them, and would compile them for each under two profiles.
run('wasm-pack', [...wasmTest, '--profile', 'test', '--lib']);

run('node', ['--test', '--test-reporter=spec', ...unitTests]);
run('npx', ['playwright', 'test']);

// Installs the package and the crate outside the checkout, each in two ways, and uses them.

import { ensureChrome } from './lib/browser.js';
import { run } from './lib/run.js';
import { ensurePackages } from './lib/toolchain.js';

ensurePackages();
ensureChrome();
run('node', ['--test', '--test-reporter=spec', 'tests/package/install.test.js']);

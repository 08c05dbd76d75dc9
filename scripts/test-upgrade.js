// Plays in the released site, and then opens what it stored in this one.

import { ensureChrome } from './lib/browser.js';
import { releasedSite } from './lib/release.js';
import { run } from './lib/run.js';
import { buildSite } from './lib/site.js';

ensureChrome();
buildSite();
releasedSite();
run('npx', ['playwright', 'test', '--config', 'tests/upgrade']);

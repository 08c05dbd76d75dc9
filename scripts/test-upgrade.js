// Plays in each released site, and then opens what it stored in this one.

import { ensureChrome } from './lib/browser.js';
import { FIRST_RELEASE, LATEST_RELEASE, releasedSite } from './lib/release.js';
import { run } from './lib/run.js';
import { buildSite } from './lib/site.js';

ensureChrome();
buildSite();
[FIRST_RELEASE, LATEST_RELEASE].forEach(releasedSite);
run('npx', ['playwright', 'test', '--config', 'tests/upgrade']);

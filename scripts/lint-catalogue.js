// Checks the catalogue against the code that uses it, and each translation against the English.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogueFaults } from './catalogue/faults.js';
import { filesIn, giveUp, root } from './lib/run.js';

const pages = readdirSync(root).filter((file) => file.endsWith('.html'));
const files = [
  'vite.config.js',
  ...pages,
  ...['www', 'src', 'scripts/vite'].flatMap(filesIn),
].filter((file) => /\.(ftl|js|rs|html)$/.test(file) && !file.startsWith('www/wasm/'));
const faults = catalogueFaults(files.map((file) => [file, readFileSync(join(root, file), 'utf8')]));
if (faults.length > 0) giveUp(faults.join('\n'));

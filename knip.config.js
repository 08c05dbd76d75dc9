// Finds files, exports and packages that nothing uses.

import { readdirSync, readFileSync } from 'node:fs';

const pageScripts = readdirSync('.')
  .filter((file) => file.endsWith('.html'))
  .flatMap((page) => [...readFileSync(page, 'utf8').matchAll(/<script[^>]* src="\/(.*?)"/g)])
  .map(([, script]) => script);

/** @type {import('knip').KnipConfig} */
export default {
  entry: [
    ...pageScripts,
    'www/**/*-worker.js',
    'www/offline/sw.js',
    '{scripts,benches}/*.js',
    'tests/**/*.{spec,test,config}.js',
    'tests/package/consumer/*.js',
  ],
  project: ['{www,package,scripts,benches,tests}/**/*.js'],
  include: ['files', 'exports', 'dependencies', 'unlisted'],
  // The scripts read the first one's files, and run the second.
  ignoreDependencies: ['@fontsource-variable/outfit', 'prettier'],
};

import { readFileSync } from 'node:fs';

/** What the site carries of others' work. */
const LICENCES = {
  'Reverse Puzzle': 'LICENSE',
  'The words: SCOWL': 'data/SCOWL-LICENSE.txt',
  'The typeface: Outfit': 'node_modules/@fontsource-variable/outfit/LICENSE',
  'The icons: Lucide': 'node_modules/lucide/LICENSE',
  ...Object.fromEntries(
    ['comlink', 'idb', 'unicode-segmenter', 'uqr'].map((name) => [
      name,
      `node_modules/${name}/LICENSE`,
    ]),
  ),
};

/** @type {import('vite').Plugin} */
export const licences = {
  name: 'licences',
  generateBundle() {
    const texts = Object.entries(LICENCES).map(
      ([name, file]) => `# ${name}\n\n${readFileSync(file, 'utf8')}`,
    );
    // Its package has no licence file, and the same licence is given in full for comlink.
    texts.push('# Fluent\n\nCopyright Mozilla Foundation. Apache License, Version 2.0, as above.');
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: texts.join('\n\n') });
  },
};

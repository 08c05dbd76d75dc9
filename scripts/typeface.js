// Cuts the Outfit typeface down to the characters and weights that the page uses:
// node scripts/typeface.js

import { readFileSync, writeFileSync } from 'node:fs';
// @ts-expect-error It has no types.
import subsetFont from 'subset-font';

const FOLDER = 'node_modules/@fontsource-variable/outfit/files';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const ACCENTED = 'àáâäçèéêëíîïñóôöùúûüœ';
/** Signs that no message on the play screen has. */
const RARE = /[#$%&*<=>@[\\\]^_`{|}~]/g;

/** base.css gives the second cut a range, so that a page downloads it only to show one of those. */
const CUTS = [
  {
    name: 'outfit',
    characters: `${ASCII.replace(RARE, '')}${ACCENTED}ÄÉÖÜß¿¡«»„’“”·…•\u00a0`,
  },
  {
    name: 'outfit-signs',
    characters: `${ASCII.match(RARE)?.join('')}ÀÁÂÇÈÊËÍÎÏÑÓÔÙÚÛŒÿ‚ºª`,
  },
];

// A fixed weight is under half the size of the variable font. The play screen uses only the bold.
for (const { name, characters } of CUTS) {
  const whole = readFileSync(`${FOLDER}/outfit-latin-wght-normal.woff2`);
  for (const [style, weight] of Object.entries({ regular: 400, bold: 560 })) {
    const subset = await subsetFont(whole, characters, {
      targetFormat: 'woff2',
      variationAxes: { wght: weight },
      // Kerning would be a third of the bold, which is in the first load.
      keepFeatures: style === 'bold' ? ['tnum'] : ['kern', 'tnum'],
      noHinting: true,
      dropTables: ['STAT', 'GDEF'],
    });
    writeFileSync(`www/styles/${name}-${style}.woff2`, subset);
  }
}

// Cuts the Outfit typeface down to the characters and weights that the page uses:
// node scripts/typeface.js

import { readFileSync, writeFileSync } from 'node:fs';
// @ts-expect-error It has no types.
import subsetFont from 'subset-font';

const SOURCE = 'node_modules/@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

// A fixed weight is under half the size of the variable font. The play screen uses only the bold.
for (const [name, weight] of Object.entries({ regular: 400, bold: 560 })) {
  const subset = await subsetFont(readFileSync(SOURCE), `${ASCII}’“”·…•`, {
    targetFormat: 'woff2',
    variationAxes: { wght: weight },
    keepFeatures: ['kern', 'tnum'],
    noHinting: true,
    dropTables: ['STAT', 'GDEF'],
  });
  writeFileSync(`www/styles/outfit-${name}.woff2`, subset);
}

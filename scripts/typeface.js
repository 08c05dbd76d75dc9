// Cuts the Outfit typeface down to the characters and weights that the page uses:
// node scripts/typeface.js

import { readFileSync, writeFileSync } from 'node:fs';
// @ts-expect-error It has no types.
import subsetFont from 'subset-font';

const SOURCE = 'node_modules/@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

// Two fixed weights are smaller than the variable font.
for (const weight of [400, 600]) {
  const subset = await subsetFont(readFileSync(SOURCE), `${ASCII}’“”·…•`, {
    targetFormat: 'woff2',
    variationAxes: { wght: weight },
    keepFeatures: ['kern', 'tnum'],
  });
  writeFileSync(`www/styles/outfit-${weight}.woff2`, subset);
}

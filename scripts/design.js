// Draws docs/design.pdf from docs/design/. Needs Graphviz and Poppler: node scripts/design.js

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './lib/run.js';

const scratch = mkdtempSync(join(tmpdir(), 'design-'));
const pages = ['console', 'architecture'].map((name) => {
  const page = join(scratch, `${name}.pdf`);
  run('dot', ['-Tpdf', `docs/design/${name}.dot`, '-o', page]);
  return page;
});
run('pdfunite', [...pages, 'docs/design.pdf']);
rmSync(scratch, { recursive: true });

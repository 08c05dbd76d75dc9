// The site as it was released, built from the history of this repository. Tests upgrade from it,
// and the page benchmark races it.

import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, run } from './run.js';

const RELEASED = '69c1740';

/** Builds it once, and returns its folder. */
export function releasedSite() {
  const site = join(root, 'target', `site-${RELEASED}`);
  if (existsSync(site)) return site;
  const checkout = mkdtempSync(join(tmpdir(), 'reverse-puzzle-'));
  run('git', ['clone', '--quiet', '--no-checkout', root, checkout]);
  run('git', ['checkout', '--quiet', RELEASED], { cwd: checkout });
  run('node', ['scripts/build.js'], { cwd: checkout });
  cpSync(join(checkout, 'dist'), site, { recursive: true });
  rmSync(checkout, { recursive: true });
  return site;
}

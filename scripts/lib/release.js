// The site as it was released, built from the history of this repository. The page benchmark
// compares the present site with it.

import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, run } from './run.js';

export const LATEST_RELEASE = '03ad66a';

/**
 * Builds it once, and returns its folder.
 * @param {string} commit
 */
export function releasedSite(commit) {
  const site = join(root, 'target', `site-${commit}`);
  if (existsSync(site)) return site;
  const checkout = mkdtempSync(join(tmpdir(), 'reverse-puzzle-'));
  run('git', ['clone', '--quiet', '--no-checkout', root, checkout]);
  run('git', ['checkout', '--quiet', commit], { cwd: checkout });
  // The releases share their dependencies. Cargo goes by the times of files, so in this checkout's
  // own folder it would take a release's newer output for ours.
  const env = { ...process.env, CARGO_TARGET_DIR: join(root, 'target', 'releases') };
  run('node', ['scripts/build.js'], { cwd: checkout, env });
  cpSync(join(checkout, 'dist'), site, { recursive: true });
  rmSync(checkout, { recursive: true });
  return site;
}

// `npm run test:package`. The two git installs take what is committed, not the working tree.

import { chromium } from '@playwright/test';
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { findChrome, QUIET_FLAGS } from '../../scripts/lib/browser.js';
import { host } from '../../scripts/lib/host.js';
import { root } from '../../scripts/lib/run.js';

const ALL_TRUE = 'true,true,true,true,true';
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'reverse-puzzle-'));
const gitUrl = pathToFileURL(root).href;
after(() => rmSync(scratch, { recursive: true }));

// A fresh clone compiles our own code again, but may share the releases' dependencies.
const sharedTarget = join(root, 'target', 'releases');

const sh = (cwd, command, args, input) =>
  execFileSync(command, args, { cwd, input, encoding: 'utf8', stdio: 'pipe' });
const tool = (name) => join(root, 'node_modules', '.bin', name);

async function checkPackage(t, ...source) {
  const project = mkdtempSync(join(scratch, 'npm-'));
  cpSync(join(import.meta.dirname, 'consumer'), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  sh(project, 'npm', ['install', ...source]);

  assert.equal(sh(project, 'node', ['play.js']).trim(), ALL_TRUE);
  const strict = [
    '--strict',
    '--allowJs',
    '--checkJs',
    '--noEmit',
    '--module',
    'nodenext',
    '--target',
    'es2022',
  ];
  sh(project, tool('tsc'), [...strict, 'play.js']);

  const browser = await chromium.launch({ executablePath: findChrome(), args: QUIET_FLAGS });
  t.after(() => browser.close());
  const page = await browser.newPage();
  sh(project, tool('vite'), ['build', '--base', './']);
  const site = await host(join(project, 'dist'));
  t.after(site.close);
  const [printed] = await Promise.all([
    page.waitForEvent('console', (line) => line.type() === 'log'),
    page.goto(site.url),
  ]);
  assert.equal(printed.text(), ALL_TRUE);

  const server = spawn(join(project, 'node_modules', '.bin', 'reverse-puzzle-web'), [
    '--port',
    '0',
  ]);
  t.after(() => server.kill());
  const [greeting] = await once(server.stdout, 'data');
  await page.goto(/http\S+/.exec(greeting)[0]);
  await page.getByRole('button', { name: 'Reverse left end', exact: true }).click();
  await page.getByText('You solved it in 1 move.').waitFor();
}

function checkCrate(source) {
  const folder = mkdtempSync(join(scratch, 'cargo-'));
  sh(folder, 'cargo', [
    'install',
    '--root',
    folder,
    '--target-dir',
    join(scratch, 'target'),
    ...source,
  ]);
  const game = join(folder, 'bin', 'reverse-puzzle');
  assert.match(sh(folder, game, ['play', '3 1 2 4'], 's\na\n'), /You solved it in 2 moves\.\n$/);
  assert.match(sh(folder, game, ['word'], 'q\n'), /Spell "[a-z]{6}"/);
}

test('npm install from npm pack', (t) => {
  sh(root, 'npm', ['pack', '--pack-destination', scratch]);
  return checkPackage(t, join(scratch, `reverse-puzzle-${version}.tgz`));
});

test('npm install from a git URL', (t) => {
  process.env.CARGO_TARGET_DIR = sharedTarget;
  t.after(() => delete process.env.CARGO_TARGET_DIR);
  return checkPackage(t, '--allow-git=root', `git+${gitUrl}`);
});

test('cargo install from the packaged crate', () => {
  sh(root, 'cargo', ['package', '--allow-dirty', '--no-verify', '--target-dir', scratch]);
  sh(scratch, 'tar', ['xf', join('package', `reverse-puzzle-${version}.crate`)]);
  checkCrate(['--path', join(scratch, `reverse-puzzle-${version}`)]);
});

test('cargo install from a git URL', () => checkCrate(['--git', gitUrl]));

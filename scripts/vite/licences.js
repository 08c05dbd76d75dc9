// Gathers the notices of all that the site carries of others' work into licences.txt.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesIn, giveUp, output } from '../lib/run.js';

/** @typedef {{ name: string, licence: string, folder: string }} Dependency */

const LICENCE_FILE = /^(licen[cs]e|copying|notice|unlicense)/i;
/** Its files are subset into the site, and no script imports it. */
const TYPEFACE = '@fontsource-variable/outfit';

/** @type {(command: string, args: string[]) => string} */
const ask = (command, args) => output(command, args) ?? giveUp(`Failed: ${command} ${args[0]}`);

/**
 * The packages that the site's scripts import, and those that they depend on.
 * @returns {Dependency[]}
 */
function npmPackages() {
  const scripts = filesIn('www').filter((file) => file.endsWith('.js'));
  const imports = scripts.flatMap((file) => [
    ...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'((?:@[\w-]+\/)?\w[\w-]*)/g),
  ]);
  const names = new Set([TYPEFACE, ...imports.map(([, name]) => name)]);
  const selector = [...names].map((name) => `[name='${name}'], [name='${name}'] *`).join(', ');
  /** @type {{ name: string, license: string, path: string }[]} */
  const found = JSON.parse(ask('npm', ['query', selector]));
  return found.map(({ name, license, path }) => ({ name, licence: license, folder: path }));
}

/**
 * The crates that are linked into any wasm module.
 * @returns {Dependency[]}
 */
function crates() {
  const target = 'wasm32-unknown-unknown';
  const edges = ['--edges', 'normal,no-proc-macro', '--prefix', 'none'];
  const linked = ask('cargo', ['tree', '--target', target, ...edges]).split('\n');
  /** @type {{ packages: Record<string, string>[] }} */
  const { packages } = JSON.parse(
    ask('cargo', ['metadata', '--format-version', '1', '--filter-platform', target]),
  );
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .map(({ name, license, manifest_path: path }) => ({
      name,
      licence: license,
      folder: dirname(path),
    }));
}

function notices() {
  const own = ['LICENSE', ...filesIn('data').filter((file) => /licen[cs]e/i.test(file))];
  /** @type {Map<string, string[]>} each text, with all that have it */
  const holders = new Map(
    own.map((file) => [readFileSync(file, 'utf8'), [`Reverse Puzzle, ${file}`]]),
  );
  for (const { name, licence, folder } of [...npmPackages(), ...crates()]) {
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (file) => file.isFile() && LICENCE_FILE.test(file.name),
    );
    const texts = files.map((file) => readFileSync(join(folder, file.name), 'utf8').trim());
    if (texts.length === 0) texts.push(`Licensed under ${licence}, whose text is in this file.`);
    for (const text of texts) holders.set(text, [...(holders.get(text) ?? []), name]);
  }
  return [...holders].map(([text, names]) => `# ${names.join(', ')}\n\n${text}`).join('\n\n');
}

/** @type {import('vite').Plugin} */
export const licences = {
  name: 'licences',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: notices() });
  },
};

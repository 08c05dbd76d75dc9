// Running other programs from the project's root.

import { spawnSync } from 'node:child_process';
import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const root = join(import.meta.dirname, '..', '..');

export const isWindows = process.platform === 'win32';

/**
 * The files at any depth in a folder of the project, as sorted paths from its root.
 * @param {string} folder
 */
export function filesIn(folder) {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .filter((file) => statSync(join(root, file)).isFile())
    .sort();
}

/**
 * Runs a command with its output showing, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function attempt(command, args, options = {}) {
  return spawn(command, args, { stdio: 'inherit', ...options }).status === 0;
}

/** @type {(command: string, args: string[], options: import('node:child_process').SpawnSyncOptions) => ReturnType<typeof spawnSync>} */
function spawn(command, args, options) {
  // On Windows npm and npx are batch files, which only a shell can start. It splits at spaces.
  const shell = isWindows && ['npm', 'npx'].includes(command);
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  return spawnSync(command, words, { cwd: root, shell, ...options });
}

/**
 * Runs a command, and ends this program if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, args, options) {
  if (!attempt(command, args, options)) giveUp(`Failed: ${command} ${args.join(' ')}`);
}

/**
 * What a command prints, or nothing if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, args) {
  const result = spawn(command, args, { maxBuffer: Infinity });
  return result.status === 0 ? `${result.stdout}`.trim() : undefined;
}

/**
 * Finds a program on PATH. This runs before any npm package is installed.
 * @param {string} name
 */
export function which(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, isWindows ? `${name}.exe` : name)).find(isProgram);
}

/** @param {string[]} folders */
export function addToPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} instruction
 * @returns {never}
 */
export function giveUp(instruction) {
  console.error(`\n${instruction}`);
  process.exit(1);
}

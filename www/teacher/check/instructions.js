// Step 1 of the program check: the driver, and what to type or the command to copy.

import { Download } from 'lucide';
import { el, icon } from '../../dom/elements.js';
import { download } from '../../pages/download.js';
import { copyButton } from '../exports.js';
import { t } from '../../text/catalogue.js';
import { tileList } from './checklist.js';
import javaDriver from './drivers/Driver.java?raw';
import pythonDriver from './drivers/driver.py?raw';

/** @import { Child } from '../../dom/elements.js' */

/** @type {Record<string, { driver: string, own: string, source: string }>} */
const DRIVERS = {
  java: { driver: 'Driver.java', own: 'Words.java', source: javaDriver },
  python: { driver: 'driver.py', own: 'words.py', source: pythonDriver },
};

/** @type {(label: string, text: string, kind?: string) => HTMLElement} it scrolls, so it takes the focus */
const codeBox = (label, text, kind = '') =>
  el(
    'pre',
    {
      class: `code ${kind}`,
      role: 'group',
      tabindex: 0,
      'aria-label': label,
      dir: 'ltr',
      translate: 'no',
    },
    text,
  );

/** @param {string} language */
export function driverFor(language) {
  const { driver, own, source } = DRIVERS[language];
  const onclick = () => download(new Blob([source]), driver);
  return [
    el('p', {}, t('program-about-driver', { driver, own })),
    codeBox(t('program-driver'), source),
    el(
      'p',
      { class: 'actions' },
      copyButton(t('program-copy-driver'), () => source),
      el('button', { onclick }, icon(Download), t('program-download-driver')),
    ),
  ];
}

/** @param {string} command */
export const commandToCopy = (command) => [
  el('p', {}, t('program-about-command')),
  codeBox(t('program-command'), command, 'wraps'),
  el(
    'p',
    {},
    copyButton(t('program-copy-command'), () => command, { isMain: true }),
  ),
];

/** @param {string[]} lines */
export const linesToPaste = (lines) => [
  el('p', {}, t('program-type-words')),
  codeBox(t('checklist-input'), lines.join('\n')),
  el(
    'p',
    {},
    copyButton(t('program-copy-lines'), () => `${lines.join('\n')}\n`, { isMain: true }),
  ),
];

/**
 * @param {string[]} input of the run on show
 * @param {{ shown: number[], current: number, choose: (run: number) => void }} runs
 * @returns {Child[]}
 */
export function keysToType(input, { shown, current, choose }) {
  const button = (/** @type {number} */ run, /** @type {number} */ place) =>
    el(
      'button',
      { 'aria-pressed': `${run === current}`, onclick: () => choose(run) },
      t('program-run', { number: place + 1 }),
    );
  return [
    shown.length > 1 &&
      el(
        'div',
        { class: 'actions runs', role: 'group', 'aria-label': t('program-runs') },
        ...shown.map(button),
      ),
    el('p', {}, t('program-type-game')),
    tileList(input, { label: t('checklist-input') }),
  ];
}

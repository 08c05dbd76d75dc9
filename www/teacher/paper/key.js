// The teacher's key. It is a print of its own, so that it is never on the back of a pupil's sheet.

import { el } from '../../dom/elements.js';
import { directionOf } from '../../text/languages.js';
import { verbatim } from '../page.js';

/** @import { Child } from '../../dom/elements.js' */
/** @import { Work } from '../set/handouts.js' */
/** @import { Catalogue } from './print.js' */

/** @type {(work: Pick<Work, 'pupils' | 'title'> & { seed?: string }, catalogue: Catalogue) => HTMLElement} */
export function key({ pupils, title, seed }, { t, language }) {
  /** @type {(tag: 'th' | 'td', cells: Child[]) => HTMLElement} */
  const row = (tag, cells) => el('tr', {}, ...cells.map((cell) => el(tag, {}, cell)));
  /** @param {string} key a word's moves may break between them, and never inside one */
  const solution = (key) =>
    verbatim(
      key
        .replace(/[a-z]+/g, (kind) => t('paper-move-name', { kind }))
        .replace(/ (?=\d)/g, '\u00a0'),
      /\d/.test(key) ? undefined : 'keys',
    );
  const groups = pupils.map(({ name, puzzles }) => {
    const rows = puzzles.map(({ text, par, key }, index) =>
      row('td', [
        index === 0 && verbatim(name),
        `${index + 1}`,
        verbatim(text),
        `${par}`,
        solution(key),
      ]),
    );
    return el('tbody', {}, ...rows);
  });
  const headings = [
    t('key-pupil'),
    t('key-number'),
    t('key-puzzle'),
    t('key-par'),
    t('key-solution'),
  ];
  return el(
    'article',
    { class: 'key', lang: language, dir: directionOf(language) },
    el(
      'p',
      { class: 'kicker' },
      verbatim(title),
      title && seed && ' · ',
      seed && t('paper-seed', { seed }),
    ),
    el('h2', {}, t('key-title')),
    el('p', {}, t('key-about')),
    el('table', {}, el('thead', {}, row('th', headings)), ...groups),
  );
}

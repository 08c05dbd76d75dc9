import { el } from '../../dom/elements.js';
import { task } from '../../player/wording.js';
import { t } from '../../text/catalogue.js';
import { rich } from '../../text/markup.js';
import { isEmbed } from '../address.js';
import { pageLink, thumbnail } from './parts.js';
import { shortcutsSwitch } from './settings.js';

/** @import { Child } from '../../dom/elements.js' */
/** @import { Screen } from './sheet.js' */

/** @type {(heading: string, ...parts: Child[]) => HTMLElement} */
const section = (heading, ...parts) =>
  el('div', { class: 'card stack prose' }, el('h3', {}, heading), ...parts);

/** @param {Child[]} parts */
const paragraph = (...parts) => el('p', {}, ...parts);

/** @type {(name: string, before: string, after: string) => HTMLElement} */
function example(name, before, after) {
  const [from, to] = [before, after].map((row) =>
    thumbnail(/\d/.test(row) ? 'numbers' : 'word', [...row]),
  );
  const change = el(
    'span',
    { class: 'change', dir: 'ltr' },
    from,
    el('span', { 'aria-hidden': 'true' }, '→'),
    to,
  );
  return el('p', { class: 'example' }, el('b', {}, name), change);
}

const numbers = () =>
  section(
    t('kind', { kind: 'numbers' }),
    paragraph(t('help-ring')),
    paragraph(t('help-gap')),
    paragraph(...rich('help-row', {}, { a: pageLink('why.html') })),
    example(t('reversal-brief', { name: 'A' }), '43215', '12345'),
    example(t('reversal-brief', { name: 'S' }), '14325', '12345'),
    example(t('reversal-brief', { name: 'D' }), '15432', '12345'),
  );

const words = () =>
  section(
    t('words'),
    paragraph(t('help-words')),
    example(t('word-move-kind', { kind: 'swap' }), 'dorw', 'word'),
    example(t('word-move-kind', { kind: 'insert' }), 'ordw', 'word'),
    example(t('word-move-kind', { kind: 'reverse' }), 'drow', 'word'),
  );

/** @type {Screen} */
export const help = {
  title: () => t('how-to-play'),
  draw(body, { games }) {
    const { about, snapshot } = games.current();
    const scoring = [
      t('help-par'),
      t('help-stars'),
      t('help-undo'),
      t('help-squares'),
      t('help-helped'),
      t('help-daily'),
      t('help-climb'),
    ];
    body.append(
      ...(about.lesson
        ? [section(t('help-this-puzzle'), paragraph(task(about, snapshot, true)))]
        : []),
      // The puzzle on screen comes first.
      ...(about.kind === 'word' ? [words(), numbers()] : [numbers(), words()]),
      section(t('help-scoring'), el('ul', {}, ...scoring.map((rule) => el('li', {}, rule)))),
      section(
        t('keys'),
        paragraph(...rich('help-keys', {}, { a: pageLink('accessibility.html') })),
        // An embedded game has no menu, and so no other way to this setting.
        isEmbed() && shortcutsSwitch().element,
      ),
    );
  },
};

// The way into a climb, from the menu and from a day's result.

import { Mountain } from 'lucide';
import { el, icon } from '../../dom/elements.js';
import { sentences } from '../../player/wording.js';
import { t } from '../../text/catalogue.js';
import { fromClimb, newClimb } from '../openings.js';
import { twoLines } from './parts.js';

/** @import { Summary } from '../../engine/history.js' */
/** @import { ScreenContext } from './sheet.js' */

/** @type {(summary: Partial<Summary>, context: ScreenContext) => HTMLElement} */
export function climbCard({ bestClimb: best, unfinishedClimb }, { play }) {
  const detail = sentences(
    unfinishedClimb ? t('climb-go-on') : t('climb-line'),
    best && t('climb-best', { best }),
  );
  const text = el('span', { id: 'about-climb' }, detail);
  const attributes = {
    class: 'card',
    'aria-label': t('climb'),
    'aria-describedby': text.id,
    onclick: () => play(unfinishedClimb ? fromClimb(unfinishedClimb, 'next') : newClimb()),
  };
  return el(
    'button',
    attributes,
    twoLines(t('climb'), text),
    el('span', { class: 'go' }, icon(Mountain)),
  );
}

import { el } from '../../dom/elements.js';
import { game } from '../table.js';
import markup from './help.html?raw';
import { pageLink, thumbnail } from './parts.js';

/** @import { Screen } from './sheet.js' */

/** @type {Screen} */
export const help = {
  title: 'How to play',
  draw(body) {
    body.insertAdjacentHTML('beforeend', markup);
    // The puzzle on screen comes first.
    if (game.about.kind === 'word') body.prepend(body.children[1]);
    for (const link of body.querySelectorAll('a')) {
      link.replaceWith(pageLink(link.getAttribute('href') ?? '', link.textContent ?? ''));
    }
    for (const example of body.querySelectorAll('[data-rows]')) {
      const rows = (example.getAttribute('data-rows') ?? '').split(' ');
      const [before, after] = rows.map((row) =>
        thumbnail(/\d/.test(row) ? 'numbers' : 'word', [...row]),
      );
      example.append(
        el('span', { class: 'change' }, before, el('span', { 'aria-hidden': 'true' }, '→'), after),
      );
    }
  },
};

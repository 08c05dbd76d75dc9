import { state } from '../state.js';
import { byId, make } from '../view/dom.js';
import { starMarks } from '../view/wording.js';
import { openFrom } from './dialog.js';
import { currentRecord } from './record.js';

export async function showLevels() {
  const record = await currentRecord();
  for (const kind of /** @type {const} */ (['numbers', 'word'])) {
    const items = record.levels(kind).map(({ link, par, stars }, index) => {
      const name = `${kind === 'word' ? 'Word level' : 'Level'} ${index + 1}`;
      const button = make('button', {
        ariaLabel: `${name}, par ${par}, ${stars} of 3 stars`,
        ariaCurrent: link === state.game.saveKey ? 'true' : null,
        className: stars > 0 ? 'done' : '',
        onclick: () => openFrom('levels', () => link),
      });
      button.append(make('b', {}, `${index + 1}`), make('small', {}, starMarks(stars)));
      return make('li', {}, button);
    });
    byId(`levels-${kind}`).replaceChildren(...items);
  }
}

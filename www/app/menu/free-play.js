import { el, setShown } from '../../dom/elements.js';
import { sizesToDeal } from '../../engine/rules.js';
import { changeSettings, settings } from '../../store/settings.js';
import { deal, typed } from '../deals.js';
import { game } from '../table.js';
import { checkbox, choices, dropdown } from './parts.js';
import { play } from './sheet.js';

/** @import { Kind } from '../../engine/rules.js' */
/** @import { Screen } from './sheet.js' */

const DIFFICULTIES = { easy: 'Easy', medium: 'Medium', hard: 'Hard', random: 'Random' };

/** @type {Screen} */
export const freePlay = {
  title: 'Free play',
  draw: (body) => body.append(dealForm(), ownForm()),
};

/** @type {(run: () => void) => (event: Event) => void} */
const submitting = (run) => (event) => {
  event.preventDefault();
  run();
};

function dealForm() {
  const chosen = settings();
  /** @type {(label: string, ofWords: boolean, size: number) => ReturnType<typeof dropdown>} */
  const sizes = (label, ofWords, size) =>
    dropdown(
      label,
      sizesToDeal(ofWords).map((each) => [each, each]),
      size,
    );
  const [tiles, letters] = [
    sizes('Tiles', false, chosen.size),
    sizes('Letters', true, chosen.length),
  ];
  const hide = checkbox('Hide the word', chosen.hidden);
  const difficulty = choices('Difficulty', DIFFICULTIES, chosen.difficulty);
  const kind = choices('Puzzle', { numbers: 'Numbers', word: 'Word' }, game.about.kind, showFields);

  function showFields() {
    setShown(tiles.element, kind.value() === 'numbers');
    for (const field of [letters, hide]) setShown(field.element, kind.value() === 'word');
  }
  showFields();

  const onsubmit = submitting(() => {
    changeSettings({
      size: Number(tiles.select.value),
      length: Number(letters.select.value),
      difficulty: difficulty.value(),
      hidden: hide.input.checked,
    });
    play(deal(/** @type {Kind} */ (kind.value())));
  });
  const fields = [kind, tiles, letters, hide, difficulty].map(({ element }) => element);
  return el(
    'form',
    { class: 'card stack', onsubmit },
    ...fields,
    el('button', { class: 'primary' }, 'Deal'),
  );
}

function ownForm() {
  const box = el('input', {
    id: 'own-text',
    'aria-describedby': 'own-examples',
    autocomplete: 'off',
    autocapitalize: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
  });
  return el(
    'form',
    { class: 'card stack', onsubmit: submitting(() => play(typed(box.value))) },
    el('h3', {}, el('label', { for: 'own-text' }, 'Your own board or word')),
    el(
      'p',
      { class: 'small spaced', id: 'own-examples' },
      'Like 3 1 2 4, planet, tenalp:planet or a link.',
    ),
    el('div', { class: 'row own' }, box, el('button', {}, 'Play it')),
  );
}

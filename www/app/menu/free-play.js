import { el, setShown } from '../../dom/elements.js';
import { sizesToDeal } from '../../engine/rules.js';
import { changeSettings, settings } from '../../store/settings.js';
import { t } from '../../text/catalogue.js';
import { deal, typed } from '../openings.js';
import { checkbox, choices, dropdown, wordListNote } from './parts.js';

/** @import { PuzzleKind } from '../../engine/rules.js' */
/** @import { Screen, ScreenContext } from './sheet.js' */

/** @type {Screen} */
export const freePlay = {
  title: () => t('free-play'),
  draw: (body, context) => body.append(dealForm(context), ownForm(context)),
};

/** @type {(run: () => void) => (event: Event) => void} */
const submitting = (run) => (event) => {
  event.preventDefault();
  run();
};

/** @param {ScreenContext} context */
function dealForm({ games, play }) {
  const chosen = settings();
  /** @type {(label: string, kind: PuzzleKind, size: number) => ReturnType<typeof dropdown>} */
  const sizes = (label, kind, size) =>
    dropdown(
      label,
      sizesToDeal(kind).map((each) => [each, each]),
      size,
    );
  const tiles = sizes(t('tiles'), 'numbers', chosen.size);
  const letters = sizes(t('free-letters'), 'word', chosen.length);
  const note = { element: el('p', { class: 'small' }, wordListNote()) };
  const hide = checkbox(t('free-hide'), chosen.hidden);
  const grades = {
    easy: t('free-easy'),
    medium: t('free-medium'),
    hard: t('free-hard'),
    random: t('free-random'),
  };
  const difficulty = choices(t('free-difficulty'), grades, chosen.difficulty);
  const kinds = { numbers: t('kind', { kind: 'numbers' }), word: t('kind', { kind: 'word' }) };
  const kind = choices(t('free-kind'), kinds, games.current().about.kind, showFields);

  function showFields() {
    setShown(tiles.element, kind.value() === 'numbers');
    for (const field of [letters, hide]) setShown(field.element, kind.value() === 'word');
    setShown(note.element, kind.value() === 'word' && wordListNote() !== '');
  }
  showFields();

  const onsubmit = submitting(() => {
    changeSettings({
      size: Number(tiles.select.value),
      length: Number(letters.select.value),
      difficulty: difficulty.value(),
      hidden: hide.input.checked,
    });
    play(deal(/** @type {PuzzleKind} */ (kind.value())));
  });
  const fields = [kind, tiles, letters, note, hide, difficulty].map(({ element }) => element);
  return el(
    'form',
    { class: 'card stack', onsubmit },
    ...fields,
    el('button', { class: 'primary' }, t('free-deal')),
  );
}

/** @param {ScreenContext} context */
function ownForm({ play }) {
  const box = el('input', {
    id: 'own-text',
    dir: 'auto',
    'aria-describedby': 'own-examples',
    autocomplete: 'off',
    autocapitalize: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
  });
  return el(
    'form',
    { class: 'card stack', onsubmit: submitting(() => play(typed(box.value))) },
    el('h3', {}, el('label', { for: 'own-text' }, t('free-own'))),
    el('p', { class: 'small spaced', id: 'own-examples' }, t('free-own-examples')),
    el('div', { class: 'row own' }, box, el('button', {}, t('free-play-it'))),
  );
}

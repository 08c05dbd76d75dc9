import { dealSizes } from '../../pkg/solver.js';
import { dealLink } from '../play/navigation.js';
import { state } from '../state.js';
import { changeSettings, settings } from '../store/settings.js';
import { byId } from '../view/dom.js';
import { count, title } from '../view/wording.js';
import { typedLink } from '../wasm/page.js';
import { card, fillInPages, formById, inputById, openFrom } from './dialog.js';
import { unfinishedSaves } from './saved-games.js';

/** @import { Kind } from '../wasm/page.js' */

export async function showNewGame() {
  showDealForm();
  formById('own').onsubmit = (event) => {
    event.preventDefault();
    openFrom('new', () => typedLink(inputById('own-text').value));
  };
  await showUnfinished();
}

function showDealForm() {
  const [form, chosen] = [formById('deal'), settings()];
  /** @param {Kind} kind */
  const options = (kind) => dealSizes(kind).map((size) => new Option(`${size}`));
  form.size.replaceChildren(...options('numbers'));
  form.letters.replaceChildren(...options('word'));
  form.kind.value = state.game.kind;
  form.size.value = chosen.size;
  form.letters.value = chosen.length;
  form.difficulty.value = chosen.difficulty;
  form.conceal.checked = chosen.hidden;

  const showFields = () => {
    byId('deal-size').hidden = form.kind.value === 'word';
    byId('deal-word').hidden = form.kind.value !== 'word';
  };
  showFields();
  form.onchange = showFields;
  form.onsubmit = (event) => {
    event.preventDefault();
    changeSettings({
      size: Number(form.size.value),
      length: Number(form.letters.value),
      difficulty: form.difficulty.value,
      hidden: form.conceal.checked,
    });
    openFrom('new', () => dealLink(form.kind.value));
  };
}

async function showUnfinished() {
  const games = (await unfinishedSaves())
    .map((save) => save.game)
    .filter((game) => game.saveKey !== state.game.saveKey);
  byId('unfinished').hidden = games.length === 0;
  fillInPages(byId('unfinished-games'), byId('unfinished-more'), games, (game) => {
    const detail = `${game.tiles.join(' ')} · ${count(game.moves, 'move')}`;
    return card(title(game), detail, () => openFrom('new', () => game.link));
  });
}

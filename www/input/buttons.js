import { openMenu } from '../load-menus.js';
import { chooseKind } from '../play/picking.js';
import { byId } from '../view/dom.js';
import { BUTTONS } from './intents.js';

export function listenToButtons() {
  for (const [id, intent] of Object.entries(BUTTONS)) {
    byId(id).addEventListener('click', () => intent());
  }
  for (const button of document.querySelectorAll('button')) {
    const { menu, kind } = button.dataset;
    if (menu) button.addEventListener('click', () => openMenu(menu));
    if (kind) button.addEventListener('click', () => chooseKind(kind));
  }
}

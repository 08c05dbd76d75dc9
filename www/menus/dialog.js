// What all dialogs share.

import { open } from '../play/navigation.js';
import { focusBoard } from '../view/board.js';
import { byId, make } from '../view/dom.js';
import { reason } from '../view/wording.js';

/** @param {string} name */
export const dialogNamed = (name) => /** @type {HTMLDialogElement} */ (byId(`${name}-dialog`));

/** @param {string} id */
export const formById = (id) => /** @type {HTMLFormElement} */ (byId(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {HTMLDialogElement} dialog */
export function addCloseButton(dialog) {
  const onclick = () => dialog.close();
  dialog.prepend(make('button', { className: 'close', ariaLabel: 'Close', onclick }, '×'));
  dialog.setAttribute('closedby', 'any');
}

/**
 * A modal dialog hides the page's status region from screen readers, so each has its own line.
 * @param {string} name
 * @param {string} message
 */
export function tell(name, message) {
  const dialog = dialogNamed(name);
  const line =
    dialog.querySelector('.feedback') ??
    dialog.appendChild(make('p', { className: 'feedback', role: 'alert' }));
  line.replaceChildren(...(message ? [make('span', {}, message)] : []));
}

/**
 * Closes a dialog and hands focus to the board.
 * @param {string} name
 */
export function returnToBoard(name) {
  dialogNamed(name).close();
  focusBoard();
}

/**
 * Opens a puzzle and leaves the dialog, or stays and says why not.
 * @param {string} name
 * @param {() => string | Promise<string>} findLink
 */
export async function openFrom(name, findLink) {
  try {
    const link = await findLink();
    await open(link, { beforeShowing: () => dialogNamed(name).close() });
    focusBoard();
  } catch (error) {
    tell(name, reason(error));
  }
}

/**
 * A large button with a second line.
 * @param {string} heading
 * @param {string} detail
 * @param {() => unknown} onclick
 */
export function card(heading, detail, onclick) {
  return make('button', { onclick }, make('b', {}, heading), ' ', make('small', {}, detail));
}

/**
 * Fills a list a page at a time, so that a very long one opens at once.
 * @template T
 * @param {HTMLElement} list
 * @param {HTMLElement} more the button that adds a page
 * @param {T[]} items
 * @param {(item: T, index: number) => HTMLElement} draw
 */
export function fillInPages(list, more, items, draw) {
  const PAGE = 50;
  const addPage = () => {
    const start = list.children.length;
    const page = items.slice(start, start + PAGE).map((item, index) => draw(item, start + index));
    list.append(...page);
    more.hidden = list.children.length === items.length;
    return page[0];
  };
  list.replaceChildren();
  addPage();
  more.onclick = () => {
    const first = addPage();
    (first.querySelector('button') ?? first).focus();
  };
}

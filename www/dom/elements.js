// Making and changing elements. Text is only ever set as text.

/** @import { IconNode } from 'lucide' */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | undefined | false} Child */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes a function listens, under a name like `onclick`
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else setAttribute(element, name, value);
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const el = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @param {string} id of an element that the page is sure to have */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {IconNode} shapes a Lucide icon */
export const icon = (shapes) =>
  svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    ...shapes.map(([tag, attributes]) => svg(tag, attributes)),
  );

/** @param {string} text for screen readers alone */
export const unseen = (text) => el('span', { class: 'unseen' }, text);

/**
 * Replaces an element's children, leaving out those that are absent.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== undefined && child !== false));
}

/**
 * Sets text only if it differs, which avoids a layout and keeps a screen reader's place.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  const node = element.firstChild;
  // Reusing the text node is cheaper, but a change of length would count as a layout shift.
  const isAlike = node instanceof Text && !node.nextSibling && node.length === text.length;
  if (!isAlike) element.textContent = text;
  else if (node.data !== text) node.data = text;
}

/**
 * Leaves an unchanged attribute alone, because even writing the same value costs a restyle.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | undefined} value false or undefined removes it
 */
export function setAttribute(element, name, value) {
  const text = value === true ? '' : `${value}`;
  if (value === undefined || value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/** @type {(element: Element, isShown: unknown) => void} */
export const setShown = (element, isShown) => setAttribute(element, 'hidden', !isShown);

/**
 * @template {HTMLElement | SVGElement} Styled
 * @param {Styled} element
 * @param {Record<string, string | number>} values for the style sheet's custom properties
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, `${value}`);
  }
  return element;
}

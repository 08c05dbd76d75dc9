// Finding and making elements. Text is only ever set as text.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Leaves unchanged text alone, which spares the browser a layout and a screen reader its place.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Leaves an unchanged attribute alone, because even writing the same value costs a restyle.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value null removes it
 */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {string} id of the element that holds them */
export const buttonsIn = (id) => [...byId(id).querySelectorAll('button')];

/**
 * Marks a button as unavailable but leaves it focusable, so that focus is never dropped.
 * @param {Element} button
 * @param {boolean} isAvailable
 */
export function setAvailable(button, isAvailable) {
  setAttribute(button, 'aria-disabled', `${!isAvailable}`);
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string | number>} values for the style sheet's custom properties
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, `${value}`);
  }
}

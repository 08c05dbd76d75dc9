// Messages with emphasis, keys or links inside. Their arguments stay text.

import { el } from '../dom/elements.js';
import { t } from './catalogue.js';

/** @import { Arguments } from './catalogue.js' */

/** A private-use character stands in for an argument's `<` while tags are looked for. */
const ESCAPED = '\ue000';

/** @type {(value: Arguments[string]) => Arguments[string]} */
function escape(value) {
  if (Array.isArray(value)) return /** @type {string[]} */ (value.map(escape));
  return typeof value === 'string' ? value.replaceAll('<', ESCAPED) : value;
}

/**
 * A message as nodes. It may hold `<b>`, `<i>`, `<kbd>` and the tags that `elements` names, but
 * not one inside another.
 * @param {string} key
 * @param {Arguments} [args]
 * @param {Record<string, Element>} [elements] each is given the text inside its tag
 * @returns {(Element | string)[]}
 */
export function rich(key, args = {}, elements = {}) {
  const escaped = Object.entries(args).map(([name, value]) => [name, escape(value)]);
  const parts = t(key, Object.fromEntries(escaped)).split(/(<\w+>[^<]*<\/\w+>)/);
  return parts.map((part) => {
    const [, tag, inside] = /^<(\w+)>([^<]*)</.exec(part) ?? [];
    const text = (inside ?? part).replaceAll(ESCAPED, '<');
    if (!tag) return text;
    const element = elements[tag] ?? el(/** @type {'b' | 'i' | 'kbd'} */ (tag));
    element.textContent = text;
    return element;
  });
}

/**
 * Fills static markup. `data-t` names an element's message, and `data-t-aria-label` and the like
 * an attribute's. A child with `data-tag="name"` takes the place of `<name>` in the message.
 * @param {ParentNode} root
 */
export function fillMessages(root) {
  for (const element of root.querySelectorAll('*')) {
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith('data-t-')) element.setAttribute(name.slice('data-t-'.length), t(value));
      if (name !== 'data-t') continue;
      const tagged = [...element.querySelectorAll('[data-tag]')];
      const elements = tagged.map((child) => [child.getAttribute('data-tag'), child]);
      element.replaceChildren(...rich(value, {}, Object.fromEntries(elements)));
    }
  }
}

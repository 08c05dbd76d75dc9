// Finds where JavaScript, Rust and HTML ask for a message.

import { parseSync, Visitor } from 'vite';
import { placeOf } from './messages.js';

/** @import { ESTree } from 'vite' */
/**
 * @typedef {object} Use
 * @property {string} place its file and line
 * @property {string} key
 * @property {boolean} [isPrefix] whether it asks for any key that starts so
 * @property {string[]} [names] of its arguments, unless they cannot be read from the source
 */

/** @type {(file: string, text: string) => Use[]} */
export function usesIn(file, text) {
  if (file.endsWith('.js')) return usesInScript(file, text);
  if (file.endsWith('.rs')) return usesInRust(file, text);
  if (!file.endsWith('.html')) return [];
  return [...text.matchAll(/\sdata-t(?:-[\w-]+)?="([^"]*)"/g)].map((match) => ({
    place: placeOf(file, text, match.index + 1),
    key: match[1],
    names: [],
  }));
}

/** @type {(file: string, text: string) => Use[]} */
function usesInScript(file, text) {
  /** @type {Use[]} */
  const uses = [];
  const visitor = new Visitor({
    CallExpression({ callee, arguments: [key, args], start }) {
      if (!key || !asksForMessage(callee)) return;
      const place = placeOf(file, text, start);
      uses.push(...keysOf(key).map((found) => ({ place, ...found, names: namesOf(args) })));
    },
  });
  visitor.visit(parseSync(file, text).program);
  return uses;
}

/** @param {ESTree.Expression} callee */
function asksForMessage(callee) {
  if (callee.type === 'Identifier') return ['t', 'rich', 'message'].includes(callee.name);
  return callee.type === 'MemberExpression' && Reflect.get(callee.property, 'name') === 't';
}

/** @type {(node: ESTree.Argument) => Pick<Use, 'key' | 'isPrefix'>[]} */
function keysOf(node) {
  if (node.type === 'Literal') return [{ key: `${node.value}` }];
  if (node.type === 'ConditionalExpression')
    return [node.consequent, node.alternate].flatMap(keysOf);
  if (node.type !== 'TemplateLiteral' || !node.quasis[0].value.raw) return [];
  return [{ key: node.quasis[0].value.raw, isPrefix: node.expressions.length > 0 }];
}

/** @param {ESTree.Argument} [node] */
function namesOf(node) {
  if (!node) return [];
  if (node.type !== 'ObjectExpression') return undefined;
  const names = node.properties.map((property) =>
    property.type === 'Property' && !property.computed
      ? (Reflect.get(property.key, 'name') ?? Reflect.get(property.key, 'value'))
      : undefined,
  );
  return names.includes(undefined) ? undefined : names;
}

/** @type {(file: string, text: string) => Use[]} */
function usesInRust(file, text) {
  const code = text.replace(/^[ \t]*\/\/.*/gm, '');
  return [...code.matchAll(/\bmessage!\(\s*"([^"]*)"/g)].map((match) => ({
    place: placeOf(file, code, match.index),
    key: match[1],
    names: namesInMacro(code.slice(match.index + match[0].length)),
  }));
}

/** @param {string} rest the source after a macro's key */
function namesInMacro(rest) {
  const stringCharBracketOrName = /"(?:\\.|[^"\\])*"|'\\?.'|[([{}\])]|,\s*(\w+)\s*=(?![=>])/gs;
  const names = [];
  let depth = 0;
  for (const [token, name] of rest.matchAll(stringCharBracketOrName)) {
    if ('([{'.includes(token)) depth += 1;
    else if (')]}'.includes(token)) depth -= 1;
    else if (name && depth === 0) names.push(name);
    if (depth < 0) break;
  }
  return names;
}

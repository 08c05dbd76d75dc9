// Reads one language's Fluent files: what each message is called, and what it holds.

import { parse, Visitor } from '@fluent/syntax';

/** @import * as Fluent from '@fluent/syntax' */
/**
 * @typedef {object} Definition
 * @property {string} key
 * @property {string} file
 * @property {string} place its file and line
 * @property {Set<string>} variables
 * @property {Set<string>} references other messages and terms that it quotes
 * @property {Set<string>} tags
 */

/** @type {(file: string, text: string, offset: number) => string} */
export const placeOf = (file, text, offset) =>
  `${file}:${text.slice(0, offset).split('\n').length}`;

class Contents extends Visitor {
  variables = new Set();
  references = new Set();
  tags = new Set();

  /** @param {Fluent.VariableReference} node */
  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }

  /** @param {Fluent.MessageReference} node */
  visitMessageReference({ id }) {
    this.references.add(id.name);
  }

  /** @param {Fluent.TermReference} node */
  visitTermReference({ id }) {
    this.references.add(`-${id.name}`);
  }

  /** @param {Fluent.TextElement} node */
  visitTextElement({ value }) {
    for (const [tag] of value.matchAll(/<\/?\w+>/g)) this.tags.add(tag);
  }
}

/** @param {[file: string, text: string][]} files */
export function readMessages(files) {
  /** @type {Map<string, Definition>} */
  const messages = new Map();
  /** @type {string[]} */
  const faults = [];
  for (const [file, text] of files) {
    for (const entry of parse(text, {}).body) {
      const place = placeOf(file, text, entry.span?.start ?? 0);
      if (entry.type === 'Junk') {
        faults.push(`${place}: syntax error: ${entry.annotations[0].message}`);
      }
      if (entry.type !== 'Message' && entry.type !== 'Term') continue;
      const key = entry.type === 'Term' ? `-${entry.id.name}` : entry.id.name;
      const contents = new Contents();
      contents.visit(entry);
      const earlier = messages.get(key);
      if (earlier) faults.push(`${place}: ${key} is defined twice, first at ${earlier.place}`);
      else messages.set(key, { key, file, place, ...contents });
    }
  }
  // A quoted message is given the arguments of the message that quotes it.
  for (const { references, variables, place } of messages.values()) {
    for (const key of references) {
      const quoted = messages.get(key);
      if (!quoted) faults.push(`${place}: unknown key ${key}`);
      if (!quoted || key.startsWith('-')) continue;
      quoted.references.forEach((deeper) => references.add(deeper));
      quoted.variables.forEach((name) => variables.add(name));
    }
  }
  return { messages, faults };
}

// Checks the code and the translations against the English catalogue.

import { readMessages } from './messages.js';
import { usesIn } from './uses.js';

/** @import { Definition } from './messages.js' */
/** @import { Use } from './uses.js' */
/** @typedef {Map<string, Definition>} Messages */

/** @param {string} file */
const languageOf = (file) => /^www\/locales\/([^/]+)\/.*\.ftl$/.exec(file)?.[1];

/** @type {(items: Iterable<string>, others: Iterable<string>) => string[]} */
const without = (items, others) => [...items].filter((item) => ![...others].includes(item));

/**
 * A line for each fault, which starts with its place.
 * @param {[file: string, text: string][]} files the catalogue, and all the code that uses it
 */
export function catalogueFaults(files) {
  /** @param {string} language */
  const read = (language) => readMessages(files.filter(([file]) => languageOf(file) === language));
  const english = read('en');
  const uses = files.flatMap(([file, text]) => usesIn(file, text));
  const languages = new Set(files.flatMap(([file]) => languageOf(file) ?? []));
  return [
    ...english.faults,
    ...uses.flatMap((use) => faultsOfUse(use, english.messages)),
    ...unused(english.messages, uses),
    ...without(languages, ['en']).flatMap((language) => {
      const { messages, faults } = read(language);
      return [...faults, ...faultsOfTranslation(language, messages, english.messages)];
    }),
  ];
}

/** @type {(use: Use, messages: Messages) => Definition[]} */
const askedFor = ({ key, isPrefix }, messages) =>
  [...messages.values()].filter((one) => (isPrefix ? one.key.startsWith(key) : one.key === key));

/** @type {(use: Use, messages: Messages) => string[]} */
function faultsOfUse(use, messages) {
  const { place, key, names } = use;
  const asked = askedFor(use, messages);
  if (asked.length === 0) return [`${place}: unknown key ${key}`];
  if (!names) return [];
  const wanted = new Set(asked.flatMap(({ variables }) => [...variables]));
  return [
    ...without(wanted, names).map((name) => `${place}: ${key} needs the argument ${name}`),
    ...without(names, wanted).map((name) => `${place}: ${key} takes no argument ${name}`),
  ];
}

/** @type {(messages: Messages, uses: Use[]) => string[]} */
function unused(messages, uses) {
  const asked = uses.flatMap((use) => askedFor(use, messages));
  const used = new Set(asked.flatMap(({ key, references }) => [key, ...references]));
  const left = [...messages.values()].filter(({ key }) => !used.has(key));
  return left.map(({ key, place }) => `${place}: unused key ${key}`);
}

/** @type {(language: string, messages: Messages, english: Messages) => string[]} */
function faultsOfTranslation(language, messages, english) {
  const faults = [];
  // A translation may have terms of its own.
  for (const { key, place } of messages.values()) {
    if (!english.has(key) && !key.startsWith('-')) faults.push(`${place}: unknown key ${key}`);
  }
  for (const original of english.values()) {
    const { key } = original;
    if (key.startsWith('-')) continue;
    const file = original.file.replace('/en/', `/${language}/`);
    const translated = messages.get(key);
    if (translated?.file !== file) {
      faults.push(`${file}: missing message ${key}`);
      continue;
    }
    for (const part of /** @type {const} */ (['variables', 'tags'])) {
      const lost = without(original[part], translated[part]).map((name) => `loses ${name}`);
      const added = without(translated[part], original[part]).map((name) => `adds ${name}`);
      const changes = [...lost, ...added].join(', ');
      if (changes) faults.push(`${translated.place}: ${key} changes its ${part}: ${changes}`);
    }
  }
  return faults;
}

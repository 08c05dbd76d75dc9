// Lists every form in a Hunspell dictionary that is UTF-8 and has flags of one character.

import { readFileSync } from 'node:fs';

/**
 * @typedef {object} Affix
 * @property {string} strip the letters that it takes off
 * @property {string} add the letters that it puts in their place
 * @property {string} flags the suffixes that may follow it
 * @property {RegExp} condition the stems that take it
 */

/** @typedef {Map<string, Affix[]>} AffixesByFlag */

/**
 * @param {string[]} lines of an .aff file
 * @param {'PFX' | 'SFX'} kind
 * @returns {AffixesByFlag}
 */
function readAffixes(lines, kind) {
  /** @param {string} text */
  const letters = (text) => (text === '0' ? '' : text);
  /** @type {AffixesByFlag} */
  const affixes = new Map();
  for (const line of lines.filter((line) => line.startsWith(kind))) {
    const [, flag, strip, addition, pattern = '.'] = line.trim().split(/\s+/);
    const group = affixes.get(flag);
    if (group) {
      const [add, flags = ''] = addition.split('/');
      const condition = new RegExp(kind === 'PFX' ? `^${pattern}` : `${pattern}$`);
      group.push({ strip: letters(strip), add: letters(add), flags, condition });
    } else {
      // A flag's first line is only a heading.
      affixes.set(flag, []);
    }
  }
  return affixes;
}

/**
 * @param {string} flags
 * @param {AffixesByFlag} affixes
 */
const named = (flags, affixes) => [...flags].flatMap((flag) => affixes.get(flag) ?? []);

/**
 * A stem, and each form with suffixes. One suffix may allow another, as a plural follows -ción.
 * @param {string} stem
 * @param {string} flags
 * @param {AffixesByFlag} suffixes
 * @returns {string[]}
 */
function withSuffixes(stem, flags, suffixes) {
  const forms = named(flags, suffixes)
    .filter(({ strip, condition }) => stem.endsWith(strip) && condition.test(stem))
    .flatMap(({ strip, add, flags: next }) =>
      withSuffixes(stem.slice(0, stem.length - strip.length) + add, next, suffixes),
    );
  return [stem, ...forms];
}

/**
 * @param {string} form
 * @param {Affix[]} prefixes
 */
function withPrefixes(form, prefixes) {
  const forms = prefixes
    .filter(({ strip, condition }) => form.startsWith(strip) && condition.test(form))
    .map(({ strip, add }) => add + form.slice(strip.length));
  return [form, ...forms];
}

/** @param {string} path of the .aff and .dic files, without that ending */
export function hunspellForms(path) {
  const rules = readFileSync(`${path}.aff`, 'utf8').split('\n');
  const prefixes = readAffixes(rules, 'PFX');
  const suffixes = readAffixes(rules, 'SFX');
  // The first line is the count.
  const entries = readFileSync(`${path}.dic`, 'utf8').trim().split('\n').slice(1);
  return entries.flatMap((entry) => {
    const [stem, flags = ''] = entry.trim().split('/');
    const allowed = named(flags, prefixes);
    return withSuffixes(stem, flags, suffixes).flatMap((form) => withPrefixes(form, allowed));
  });
}

// The catalogue, as the build reads it and as it is bundled.

import { FluentBundle, FluentResource } from '@fluent/bundle';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { LANGUAGES, PSEUDO } from '../../www/text/languages.js';
import { orderOptions } from '../../www/text/order.js';
import { transform } from '../../www/text/pseudo.js';

export const offeredLanguages = () =>
  Object.keys(LANGUAGES).filter((language) => existsSync(`www/locales/${language}/play.ftl`));

/**
 * All of a language's messages that take no argument.
 * @param {string} language
 */
export function readCatalogue(language) {
  const isPseudo = language === PSEUDO;
  const folder = `www/locales/${isPseudo ? 'en' : language}`;
  const bundle = new FluentBundle(language, {
    ...orderOptions(language),
    ...(isPseudo && { transform }),
  });
  const resources = readdirSync(folder).map(
    (file) => new FluentResource(readFileSync(`${folder}/${file}`, 'utf8')),
  );
  for (const resource of resources) bundle.addResource(resource);
  return {
    keys: resources.flatMap(({ body }) => body.map(({ id }) => id)),

    /** @param {string} key */
    t(key) {
      const pattern = bundle.getMessage(key)?.value;
      if (!pattern) throw new Error(`No message in ${folder} is called ${key}.`);
      return bundle.formatPattern(pattern).replaceAll('\n', ' ');
    },
  };
}

const MESSAGES = /locales\/([\w-]+)\/([\w-]+)\.ftl\?(raw|screens)$/;

/**
 * Comments and indents are for translators, and a player need not download them.
 * @param {string} file
 */
const bare = (file) =>
  JSON.stringify(
    readFileSync(file, 'utf8')
      .replace(/^#.*\n|^\n/gm, '')
      .replace(/^([\w-]+) = ?/gm, '$1=')
      .replace(/^ +/gm, ' '),
  );

/**
 * A file of messages as a module, or all of a language's as a table of functions.
 * @type {import('vite').Plugin}
 */
export const messageModules = {
  name: 'message-modules',
  enforce: 'pre',
  load(id) {
    const [, language, name, form] = MESSAGES.exec(id) ?? [];
    if (!language) return;
    const folder = resolve('www/locales', language);
    if (form === 'raw') return `export default ${bare(`${folder}/${name}.ftl`)}`;
    const screens = readdirSync(folder).map((file) => {
      const screen = basename(file, '.ftl');
      this.addWatchFile(`${folder}/${file}`);
      const text =
        screen === name
          ? bare(`${folder}/${file}`)
          : `import('./${file}?raw').then((file) => file.default)`;
      return `'${screen}': () => ${text}`;
    });
    return `export default { ${screens.join(', ')} }`;
  },
};

/** @param {{ facadeModuleId?: string | null }} chunk */
export function chunkFileNames({ facadeModuleId }) {
  const [, language, screen] = MESSAGES.exec(facadeModuleId ?? '') ?? [];
  return language ? `assets/text.${language}.${screen}.[hash].js` : 'assets/[name]-[hash].js';
}

/**
 * The service worker tells by these names, as by the messages', which language a file is for.
 * @param {{ originalFileNames: string[] }} asset
 */
export function assetFileNames({ originalFileNames }) {
  const [isWords, language = 'en'] =
    /data\/(?:(\w+)\/)?[\w-]+\.txt$/.exec(originalFileNames[0] ?? '') ?? [];
  if (isWords) return `assets/words.${language}.[name].[hash].txt`;
  return originalFileNames[0]?.startsWith('pkg/')
    ? 'assets/teacher.[name].[hash][extname]'
    : 'assets/[name]-[hash][extname]';
}

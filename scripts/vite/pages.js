// What the build writes into each page: its English, its head, and its inline script.

import { parseHTML } from 'linkedom';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minifySync } from 'vite';
import { explainFailure } from '../../www/app/fallback.js';
import { preloadForLink } from '../../www/app/preload.js';
import { translateInline } from '../../www/pages/translate-inline.js';
import { keepWayBack } from '../../www/pages/way-back.js';
import { directionOf, PSEUDO } from '../../www/text/languages.js';
import { offeredLanguages, readCatalogue } from './messages.js';

export const PAPER = { light: '#fbf7f0', dark: '#12152b' };

/** Link previews want a whole address for their picture, and only the host knows it. */
const SITE_URL = process.env.SITE_URL?.replace(/\/?$/, '/') ?? '';

/**
 * Does in English what `fillMessages` does in a browser, so that a page reads without script.
 * @param {string} html
 */
function withEnglish(html) {
  const { t } = readCatalogue('en');
  const { document } = parseHTML(html);
  for (const element of document.querySelectorAll('*')) {
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith('data-t-')) element.setAttribute(name.slice('data-t-'.length), t(value));
      if (name !== 'data-t') continue;
      const parts = t(value).split(/(<\w+>[^<]*<\/\w+>)/);
      const nodes = parts.map((part) => {
        const [, tag, textContent] = /^<(\w+)>([^<]*)</.exec(part) ?? [];
        if (!tag) return document.createTextNode(part);
        const child = element.querySelector(`[data-tag="${tag}"]`) ?? document.createElement(tag);
        return Object.assign(child, { textContent });
      });
      element.replaceChildren(...nodes);
    }
  }
  return document.toString();
}

/**
 * The source of a call that translates a page, carrying some messages in every language.
 * @param {string} prefix of their keys
 */
function translation(prefix) {
  const languages = [...offeredLanguages(), PSEUDO].map((language) => {
    const catalogue = readCatalogue(language);
    const keys = catalogue.keys.filter((key) => key.startsWith(prefix));
    const messages = Object.fromEntries(keys.map((key) => [key, catalogue.t(key)]));
    return [language.toLowerCase(), { lang: language, dir: directionOf(language), messages }];
  });
  return `(${translateInline})(${JSON.stringify(Object.fromEntries(languages))})`;
}

/**
 * Minifies without compressing, because compression would bring in newer syntax.
 * @param {string} source
 */
const minified = (source) => minifySync('inline.js', source, { compress: false }).code;

/** It goes in the page itself, so that it runs even when no other script can. */
const fallback = () =>
  minified(`(${explainFailure})(${translation('start-')});(${preloadForLink})()`);

/**
 * GitHub Pages allows no custom headers, so the policy goes in each page.
 * @param {string} script the page's inline one
 */
function policy(script) {
  const hash = createHash('sha256').update(script).digest('base64');
  const ownOnly = ['style', 'img', 'font', 'connect', 'worker', 'manifest'];
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${hash}'`,
    ...ownOnly.map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** @type {import('vite').Plugin} */
export const pageText = {
  name: 'page-text',
  transformIndexHtml: { order: 'pre', handler: withEnglish },
};

/** @type {import('vite').Plugin} */
export const sharedHead = {
  name: 'shared-head',
  transformIndexHtml(html, { server }) {
    const { t } = readCatalogue('en');
    const script = html.includes('<!-- way back -->') ? minified(`(${keepWayBack})()`) : fallback();
    // The development server adds styles and scripts that the policy would refuse.
    const secure = server
      ? ''
      : `<meta http-equiv="Content-Security-Policy" content="${policy(script)}">`;
    const head = `${secure}
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="theme-color" content="${PAPER.light}" media="(prefers-color-scheme: light)">
      <meta name="theme-color" content="${PAPER.dark}" media="(prefers-color-scheme: dark)">
      <meta property="og:type" content="website">
      <meta property="og:title" content="${/<title.*?>(.*)<\/title>/.exec(html)?.[1]}">
      <meta property="og:description" content="${t('site-description')}">
      <meta property="og:image" content="${SITE_URL}preview.png">
      <meta property="og:image:alt" content="${t('site-picture')}">
      <meta name="twitter:card" content="summary_large_image">
      <link rel="icon" href="icon.svg">
      <link rel="apple-touch-icon" href="icon-192.png">`;
    return html
      .replace(/<meta charset.*?>/, (charset) => `${charset}\n${head}`)
      .replace(/\n\s+/g, '\n')
      .replace(/<!-- (fallback|way back) -->/, () => `<script>${script}</script>`);
  },
};

/**
 * A host serves this page at any path, so it can name no other file, and gets no shared head.
 * @type {import('vite').Plugin}
 */
export const notFoundPage = {
  name: 'not-found-page',
  generateBundle() {
    const source = withEnglish(readFileSync('www/pages/404.html', 'utf8')).replace(
      '<!-- translation -->',
      () => `<script>${minified(translation('not-found-'))}</script>`,
    );
    this.emitFile({ type: 'asset', fileName: '404.html', source });
  },
};

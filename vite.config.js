import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, minifySync } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The oldest browsers that the game works in. package.json names the same ones for the lint. */
const TARGETS = ['safari16.4', 'ios16.4', 'chrome100', 'firefox115'];
const PAGES = readdirSync('.').filter((file) => file.endsWith('.html'));
const DESCRIPTION =
  'Sort a row with three reversals, or restore a scrambled word. Par is proved, and hints tell you why.';
const PAPER = { light: '#fbf7f0', dark: '#12152b' };

/** Link previews want a whole address for their picture, and only the host knows it. */
const SITE_URL = process.env.SITE_URL?.replace(/\/?$/, '/') ?? '';

/** It goes in the page itself, so that it runs even when no other script can. */
const FALLBACK = minifySync('fallback.js', readFileSync('www/app/fallback.js', 'utf8'), {
  compress: false,
}).code;
const FALLBACK_HASH = createHash('sha256').update(FALLBACK).digest('base64');

/** GitHub Pages allows no custom headers, so the policy goes in each page. */
const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'wasm-unsafe-eval' 'sha256-${FALLBACK_HASH}'`,
  ...['style', 'img', 'font', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** @type {import('vite').Plugin} */
const sharedHead = {
  name: 'shared-head',
  apply: 'build',
  transformIndexHtml: (html) =>
    html
      .replace(
        /<meta charset.*>/,
        `$&
        <meta http-equiv="Content-Security-Policy" content="${POLICY}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta name="theme-color" content="${PAPER.light}" media="(prefers-color-scheme: light)">
        <meta name="theme-color" content="${PAPER.dark}" media="(prefers-color-scheme: dark)">
        <meta property="og:type" content="website">
        <meta property="og:title" content="${/<title>(.*)<\/title>/.exec(html)?.[1]}">
        <meta property="og:description" content="${DESCRIPTION}">
        <meta property="og:image" content="${SITE_URL}preview.png">
        <meta property="og:image:alt" content="Coloured bars of different heights, out of order">
        <meta name="twitter:card" content="summary_large_image">
        <link rel="icon" href="icon.svg">
        <link rel="apple-touch-icon" href="icon-192.png">`,
      )
      .replace(/\n\s+/g, '\n')
      .replace('<!-- fallback -->', () => `<script>${FALLBACK}</script>`),
};

/** What the site carries of others' work. */
const LICENCES = {
  'Reverse Puzzle': 'LICENSE',
  'The words: SCOWL': 'data/SCOWL-LICENSE.txt',
  'The typeface: Outfit': 'node_modules/@fontsource-variable/outfit/LICENSE',
  'The icons: Lucide': 'node_modules/lucide/LICENSE',
  ...Object.fromEntries(
    ['comlink', 'idb', 'unicode-segmenter', 'uqr'].map((name) => [
      name,
      `node_modules/${name}/LICENSE`,
    ]),
  ),
};

/** @type {import('vite').Plugin} */
const licences = {
  name: 'licences',
  generateBundle() {
    const texts = Object.entries(LICENCES).map(
      ([name, file]) => `# ${name}\n\n${readFileSync(file, 'utf8')}`,
    );
    // Its package has no licence file, and the same licence is given in full for comlink.
    texts.push('# Fluent\n\nCopyright Mozilla Foundation. Apache License, Version 2.0, as above.');
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: texts.join('\n\n') });
  },
};

const MESSAGES = /locales\/([\w-]+)\/([\w-]+)\.ftl\?raw$/;

/**
 * Comments are for translators, and a player need not download them.
 * @type {import('vite').Plugin}
 */
const bareMessages = {
  name: 'bare-messages',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    if (!MESSAGES.test(id)) return;
    const source = readFileSync(id.replace('?raw', ''), 'utf8');
    return `export default ${JSON.stringify(source.replace(/^#.*\n/gm, '').trim())}`;
  },
};

/** @param {{ facadeModuleId?: string | null }} chunk */
function chunkFileNames({ facadeModuleId }) {
  const [, language, screen] = MESSAGES.exec(facadeModuleId ?? '') ?? [];
  return language ? `assets/text.${language}.${screen}.[hash].js` : 'assets/[name]-[hash].js';
}

export default defineConfig({
  base: './',
  publicDir: 'www/public',
  server: { watch: { ignored: ['**/target/**', '**/dist/**'] } },
  worker: { format: 'es' },
  build: {
    target: TARGETS,
    // An inlined asset would need data: in the policy.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: PAGES, output: { chunkFileNames } },
  },
  plugins: [
    sharedHead,
    bareMessages,
    licences,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Reverse Puzzle',
        short_name: 'Reverse',
        description: DESCRIPTION,
        theme_color: PAPER.light,
        background_color: PAPER.light,
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        cacheId: 'reverse-puzzle',
        // At an origin's root, this clean-up would take the caches of the owner's other sites.
        cleanupOutdatedCaches: false,
        clientsClaim: true,
        globPatterns: ['**/*.{html,js,css,wasm,svg,txt,woff2}'],
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});

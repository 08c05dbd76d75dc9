import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** GitHub Pages allows no custom headers, so the policy goes in each page. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...['style', 'img', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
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
        <meta name="theme-color" content="#faf7f2" media="(prefers-color-scheme: light)">
        <meta name="theme-color" content="#16191f" media="(prefers-color-scheme: dark)">
        <link rel="icon" href="icon.svg">
        <link rel="apple-touch-icon" href="icon-192.png">`,
      )
      .replace(/\n\s+/g, '\n'),
};

/** @type {import('vite').Plugin} */
const licences = {
  name: 'licences',
  generateBundle() {
    const texts = ['LICENSE', 'data/SCOWL-LICENSE.txt'].map((file) => readFileSync(file, 'utf8'));
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: texts.join('\n\n') });
  },
};

export default defineConfig({
  base: './',
  publicDir: 'www/public',
  worker: { format: 'es' },
  build: {
    // An inlined asset would need data: in the policy.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: ['index.html', 'why.html', 'accessibility.html'] },
  },
  plugins: [
    sharedHead,
    licences,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Reverse Puzzle',
        short_name: 'Reverse',
        theme_color: '#faf7f2',
        background_color: '#faf7f2',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        cacheId: 'reverse-puzzle',
        clientsClaim: true,
        globPatterns: ['**/*.{html,js,css,wasm,svg,txt}'],
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});

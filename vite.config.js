import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { earlyDownloads, sharedWithTheGame } from './scripts/vite/first-load.js';
import { licences } from './scripts/vite/licences.js';
import {
  assetFileNames,
  messageModules,
  chunkFileNames,
  readCatalogue,
} from './scripts/vite/messages.js';
import { notFoundPage, pageText, PAPER, sharedHead } from './scripts/vite/pages.js';

/** The oldest browsers that the game works in. package.json names the same ones for the lint. */
const TARGETS = ['safari16.4', 'ios16.4', 'chrome104', 'firefox115'];
const PAGES = readdirSync('.').filter((file) => file.endsWith('.html'));
const GAME_PAGES = ['index.html', 'why.html', 'accessibility.html'];

const { t } = readCatalogue('en');

export default defineConfig(({ mode }) => ({
  base: './',
  publicDir: 'www/public',
  server: { watch: { ignored: ['**/target/**', '**/dist/**'] } },
  worker: { format: 'es', rolldownOptions: { output: { assetFileNames } } },
  build: {
    target: TARGETS,
    // An inlined asset would need data: in the policy.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: mode === 'game' ? GAME_PAGES : PAGES,
      output: { assetFileNames, chunkFileNames, codeSplitting: { groups: [sharedWithTheGame] } },
    },
  },
  plugins: [
    pageText,
    sharedHead,
    earlyDownloads,
    notFoundPage,
    messageModules,
    licences,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: t('site-name'),
        short_name: t('site-short-name'),
        description: t('site-description'),
        theme_color: PAPER.light,
        background_color: PAPER.light,
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      strategies: 'injectManifest',
      srcDir: 'www/offline',
      filename: 'sw.js',
      injectManifest: {
        rollupFormat: 'iife',
        // The solver of a quick build is larger than the default allows.
        maximumFileSizeToCacheInBytes: 8 << 20,
        globPatterns: ['**/*.{html,js,css,wasm,svg,txt,woff2}'],
      },
    }),
  ],
}));

import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import { importX } from 'eslint-plugin-import-x';
import globals from 'globals';

/**
 * What each folder of www/ may import. Imports run one way, down this list.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  app: ['pages', 'player', 'review', 'store', 'board', 'game', 'engine', 'styles', 'text', 'dom'],
  teacher: [
    'pages',
    'player',
    'review',
    'store',
    'board',
    'game',
    'engine',
    'styles',
    'text',
    'dom',
  ],
  pages: ['player', 'review', 'store', 'board', 'game', 'engine', 'styles', 'text', 'dom'],
  player: ['review', 'styles', 'board', 'game', 'engine', 'text', 'dom'],
  review: ['board', 'text', 'dom', 'styles'],
  store: ['engine'],
  board: ['styles', 'text', 'dom'],
  game: ['engine'],
  engine: ['wasm', 'pkg'],
  offline: ['text'],
  text: ['dom'],
  dom: [],
};
const FOLDERS = [...Object.keys(LAYERS), 'styles', 'wasm', 'pkg'];

const layerRules = Object.entries(LAYERS).map(([folder, allowed]) => {
  const banned = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const message = `${folder}/ may import only from: ${allowed.join(', ') || 'itself'}.`;
  const patterns = [{ regex: `^(\\.\\./)+(${banned.join('|')})/`, message }];
  return {
    files: [`www/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

/** Too new for the oldest browsers, and not known to the compatibility plug-in. */
const TOO_NEW = [
  ...['ariaLabel', 'ariaHidden', 'ariaCurrent', 'role', 'inert', 'checkVisibility', 'showPopover'],
  ...['toSorted', 'toReversed', 'toSpliced', 'withResolvers', 'groupBy', 'fromAsync'],
].map((property) => ({ property, message: 'Safari 16.4, Chrome 104 or Firefox 115 lacks it.' }));

/** Players' text must stay text. */
const MARKUP = [{ property: 'innerHTML' }, { property: 'outerHTML' }];

export default [
  { ignores: ['dist', 'pkg', 'target', 'www/wasm', 'test-results'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'prefer-const': 'error',
      'no-restricted-properties': ['error', ...MARKUP],
    },
  },
  {
    files: ['www/**'],
    languageOptions: { globals: globals.browser },
    plugins: { compat, 'import-x': importX },
    settings: { lintAllEsApis: true },
    rules: {
      'compat/compat': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-mutable-exports': 'error',
      'no-restricted-properties': ['error', ...MARKUP, ...TOO_NEW],
    },
  },
  { files: ['www/**/*-worker.js'], languageOptions: { globals: globals.worker } },
  ...layerRules,
  {
    files: ['www/game/**'],
    rules: {
      'no-restricted-globals': ['error', 'document', 'window', 'localStorage', 'indexedDB'],
    },
  },
  { ignores: ['www/**'], languageOptions: { globals: globals.node } },
  // These also hold functions that run in the page.
  { files: ['tests/**', 'benches/**'], languageOptions: { globals: globals.browser } },
];

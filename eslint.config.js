import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'pkg', 'target', 'www/wasm', 'test-results'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'prefer-const': 'error',
      // Players' text must stay text.
      'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'outerHTML' }],
    },
  },
  { files: ['www/**'], languageOptions: { globals: globals.browser } },
  { ignores: ['www/**'], languageOptions: { globals: globals.node } },
  // These also hold functions that run in the page.
  { files: ['tests/**', 'benches/**'], languageOptions: { globals: globals.browser } },
];

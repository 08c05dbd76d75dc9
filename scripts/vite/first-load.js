// What makes the game's first load short: few files, all asked for in the first round trip.

/** @import { Plugin, Rolldown } from 'vite' */

/**
 * All that the game shares with other pages is one file. Several small ones would compress worse.
 * @type {Rolldown.CodeSplittingGroup}
 */
export const sharedWithTheGame = {
  debugName: 'shared',
  minShareCount: 2,
  name(id, graph) {
    const importers = new Set([id]);
    for (const each of importers)
      graph.getModuleInfo(each)?.importers.forEach((next) => importers.add(next));
    const pages = [...importers].filter((each) => each.endsWith('.html'));
    const isShared = pages.length > 1 && pages.some((page) => page.endsWith('/index.html'));
    // Every icon looks shared, because all come through the library's one entry point. Only the X
    // icon really is.
    return isShared && !/\.css$|lucide.*icons\/(?!x\.)/.test(id) ? 'shared' : null;
  },
};

/**
 * Names the wasm module in the page's head, and for its inline script the files that some links need
 * at once, so that none of them waits for the game's script to ask.
 * @type {Plugin}
 */
export const earlyDownloads = {
  name: 'early-downloads',
  transformIndexHtml: {
    order: 'post',
    handler(html, { path, bundle }) {
      if (path !== '/index.html' || !bundle) return html;
      const files = Object.keys(bundle);
      const wasm = files.find((file) => file.startsWith('assets/page_bg'));
      const early = files.filter((file) =>
        /^assets\/(text\.\w+\.(play|lessons)\.|word-parts|words\.\w+\.clues)/.test(file),
      );
      const preload = `<link rel="preload" href="./${wasm}" as="fetch" crossorigin data-early="${early.join(' ')}">`;
      return html.replace('</head>', `${preload}</head>`);
    },
  },
};

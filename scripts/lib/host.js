// Serves a built site the way GitHub Pages does, for tests and benchmarks: under a sub-path,
// gzipped, and cached for ten minutes.

import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from './run.js';

const BASE = '/a/b/';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
  '.webmanifest': 'application/manifest+json',
};

/** @type {Map<string, Buffer>} */
const zipped = new Map();

/** @param {Buffer} body which tests ask for hundreds of times */
function gzipOnce(body) {
  const key = createHash('sha1').update(body).digest('hex');
  if (!zipped.has(key)) zipped.set(key, gzipSync(body));
  return zipped.get(key);
}

/** A test may change the `folder` and the `types` that it gets back, and read what was `missing`. */
export async function host(folder = join(root, 'dist')) {
  /** @type {{ folder: string, types: Record<string, string>, missing: string[] }} */
  const site = { folder, types: { ...TYPES }, missing: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const file = pathname.startsWith(BASE) ? pathname.slice(BASE.length) || 'index.html' : '';
    const body = await readFile(join(site.folder, file)).catch(() => undefined);
    if (!body) {
      site.missing.push(pathname);
      const page = await readFile(join(site.folder, '404.html')).catch(() => '');
      return response.writeHead(404, { 'content-type': TYPES['.html'] }).end(page);
    }
    response.writeHead(200, {
      'content-type': site.types[extname(file)] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
      'cache-control': 'max-age=600',
    });
    response.end(gzipOnce(body));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(undefined)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  return Object.assign(site, { url: `http://127.0.0.1:${port}${BASE}`, close });
}

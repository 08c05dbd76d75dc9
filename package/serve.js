#!/usr/bin/env node
// Serves the built game.

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const DIST = join(import.meta.dirname, '..', 'dist');
const USAGE = `Usage: reverse-puzzle-web [--port N] [--host NAME]

Serves Reverse Puzzle, at http://localhost:8080/ if that port is free.
--host 0.0.0.0 lets other devices on your network play.`;

/**
 * @param {string} message
 * @returns {never}
 */
function refuse(message) {
  console.error(message);
  process.exit(2);
}

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: process.env.PORT },
        host: { type: 'string', default: 'localhost' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return refuse(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

const { port, host, help } = readOptions();
if (help) {
  console.log(USAGE);
} else if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) {
  refuse('The port must be a whole number from 0 to 65535.');
} else {
  // In `dev` mode each request looks at the folder, so a rebuild shows without a restart.
  const site = sirv(DIST, {
    dev: true,
    onNoMatch: (_, response) =>
      response
        .writeHead(404, { 'content-type': 'text/html' })
        .end(readFileSync(join(DIST, '404.html'))),
  });
  const server = createServer(site);
  server.on('listening', () => {
    const address = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(`Play at http://${host}:${address.port}/ (Ctrl+C stops the server).`);
  });
  server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === 'EADDRINUSE' && port === undefined) server.listen(0, host);
    else refuse(`Could not serve the game: ${error.message}`);
  });
  server.listen(Number(port ?? 8080), host);
}

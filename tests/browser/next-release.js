import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from './game.js';

/** A copy of the site in which, as after a real change, every script and module has a new name. */
export function nextRelease(from, to) {
  cpSync(from, to, { recursive: true });
  const assets = readdirSync(join(to, 'assets'));
  for (const file of readdirSync(to, { recursive: true }).filter((name) =>
    /\.(js|html|css)$/.test(name),
  )) {
    let text = readFileSync(join(to, file), 'utf8');
    for (const name of assets) text = text.replaceAll(name, `b-${name}`);
    writeFileSync(join(to, file), text.replaceAll('"revision":"', '"revision":"b'));
  }
  for (const name of assets) renameSync(join(to, 'assets', name), join(to, 'assets', `b-${name}`));
  return to;
}

export async function publishUpdate(game, site, info, offer = 'A new version is ready') {
  site.folder = nextRelease(site.folder, info.outputPath('b'));
  // A page that has just opened starts to listen only at the first pause in play.
  const comeBack = async () => {
    await game.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    return game.notices.textContent();
  };
  await expect.poll(comeBack).toContain(offer);
}

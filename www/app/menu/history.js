// Every past game, to reopen, review, share, play again or discard.

import { el, fill } from '../../dom/elements.js';
import { Session } from '../../engine/rules.js';
import { reasonFor } from '../../game/game.js';
import { download } from '../../pages/download.js';
import { settle } from '../../player/settle.js';
import { count, duration, title } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { today, writeDay } from '../days.js';
import { daily } from '../deals.js';
import { fromLink, game, open } from '../table.js';
import { choices, pagedList, thumbnail, twoLines } from './parts.js';
import { play, tell } from './sheet.js';

/** @import { PastGame } from '../../engine/history.js' */
/** @import { Source } from '../table.js' */
/** @import { Screen } from './sheet.js' */

/** @type {Screen} */
export const pastGames = {
  title: 'History',
  async draw(body) {
    const games = el('div');
    const filter = choices(
      'Games to show',
      { all: 'All', unfinished: 'Unfinished', won: 'Won' },
      'all',
      drawGames,
    );
    const exportCsv = async () =>
      download(await (await currentHistory()).csv(), 'reverse-puzzle-history.csv');
    body.append(filter.element, games, el('button', { onclick: exportCsv }, 'Export as CSV'));

    async function drawGames() {
      const [history, standing] = [await currentHistory(), filter.value()];
      const { element, list } = await pagedList(
        (skip, most) => history.games(standing === 'all' ? undefined : standing, skip, most),
        gameRow,
      );
      if (standing !== filter.value()) return;
      games.dataset.shown = standing;
      fill(
        games,
        list.children.length
          ? element
          : el('p', { class: 'card small' }, 'There are no such games yet.'),
      );
    }
    await drawGames();
  },
};

/** @param {PastGame} past */
function outcome({ standing, moves, par, helped, helpAllowed, firstTry, undone, time }) {
  const result = { won: 'Won in', unfinished: 'Unfinished after', left: 'Left after' }[standing];
  const facts = [
    `${result} ${count(moves, 'move')}`,
    par !== undefined && `par ${par}`,
    time !== undefined && duration(time),
    helped ? 'with help' : !helpAllowed && time === undefined && 'help off',
    firstTry && 'first try',
    undone && `${undone} undone`,
  ];
  return facts.filter(Boolean).join(', ');
}

/**
 * What opening a row leads to. A result from version 1 has no game, but a level or a daily can
 * still be played again.
 * @type {(past: PastGame) => Source | undefined}
 */
function sourceOf({ save, link, daily: day, kind }) {
  if (save) return () => Session.resume(save, undefined);
  if (link) return fromLink(link, 'unfinished');
  return day === undefined ? undefined : daily(kind, day);
}

/** @param {PastGame} past */
function gameRow(past) {
  const date = writeDay(past.started, { day: 'numeric', month: 'short', year: 'numeric' });
  const lines = twoLines(
    title(past),
    `${outcome(past)} · ${date}${past.save ? '' : ' · result only'}`,
  );
  const [source, picture] = [sourceOf(past), thumbnail(past.kind, past.tiles ?? [])];
  const row = el(
    'li',
    { class: 'card past' },
    source
      ? el('button', { class: 'plain', onclick: () => play(source) }, picture, lines)
      : el('p', {}, picture, lines),
  );
  const { save } = past;
  if (!save || past.standing === 'won') return row;

  const discard = el(
    'button',
    { class: 'discard', 'aria-label': `Discard ${title(past)}`, onclick },
    'Discard',
  );
  async function onclick() {
    // It cannot be undone, so it takes a second press.
    if (!discard.classList.contains('sure')) {
      settle();
      discard.classList.add('sure');
      discard.setAttribute('aria-label', `Discard ${title(past)} for good`);
      fill(discard, 'For good');
      return tell('Press again to discard this game for good.');
    }
    await throwAway(/** @type {string} */ (save)).then(
      () => {
        const neighbour = (row.nextElementSibling ?? row.previousElementSibling)?.querySelector(
          'button',
        );
        (neighbour ?? /** @type {HTMLElement} */ (row.closest('.sheet-body'))).focus();
        row.remove();
      },
      (error) => tell(reasonFor(error)),
    );
  }
  row.append(discard);
  return row;
}

/** @param {string} save */
async function throwAway(save) {
  const isOnTable = Session.resume(save, undefined).about().attempt === game.about.attempt;
  const isStored = await (await currentHistory()).discard(save);
  if (isOnTable && !game.snapshot.win)
    await open(() => game.session.again(today()), { isHere: true });
  tell(isStored ? 'Discarded.' : 'Discarded, but that could not be stored, so it may come back.');
}

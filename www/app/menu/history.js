// Every past game, to reopen, review, share, play again or discard.

import { el, fill } from '../../dom/elements.js';
import { download } from '../../pages/download.js';
import { title } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { t } from '../../text/catalogue.js';
import { writeDay } from '../days.js';
import { daily, fromHomework, fromLink } from '../openings.js';
import { askTwice, choices, pagedList, thumbnail, twoLines } from './parts.js';

/** @import { PastGame } from '../../engine/history.js' */
/** @import { Opening } from '../games.js' */
/** @import { Screen, ScreenContext } from './sheet.js' */

/** @type {Screen} */
export const pastGames = {
  title: () => t('history'),
  async draw(body, context) {
    const games = el('div');
    const labels = {
      all: t('history-all'),
      unfinished: t('history-unfinished'),
      won: t('history-won'),
    };
    const filter = choices(t('history-filter'), labels, 'all', drawGames);
    const exportCsv = async () =>
      download(await (await currentHistory()).csv(), 'reverse-puzzle-history.csv');
    body.append(filter.element, games, el('button', { onclick: exportCsv }, t('history-export')));

    async function drawGames() {
      const history = await currentHistory();
      const status = filter.value();
      const { element, list } = await pagedList(
        (skip, most) => history.games(status === 'all' ? undefined : status, skip, most),
        (past) => gameRow(past, context),
      );
      if (status !== filter.value()) return;
      games.dataset.shown = status;
      fill(
        games,
        list.children.length ? element : el('p', { class: 'card small' }, t('history-empty')),
      );
    }
    await context.follow(drawGames);
  },
};

/** @param {number} milliseconds that a race took */
function duration(milliseconds) {
  const tenths = Math.floor(milliseconds / 100);
  const [minutes, seconds] = [Math.floor(tenths / 600), (tenths % 600) / 10];
  return minutes ? t('duration-minutes', { minutes, seconds }) : t('duration', { seconds });
}

/** @param {PastGame} past */
function outcome({ status, moves, par, helped, helpAllowed, firstTry, undone, time }) {
  const facts = [
    t(`past-standing-${status}`, { count: moves }),
    par !== undefined && t('past-par', { par }),
    time !== undefined && duration(time),
    helped ? t('past-helped') : !helpAllowed && t('past-help-off'),
    firstTry && t('past-first-try'),
    undone && t('past-undone', { count: undone }),
  ];
  return facts.filter(Boolean).join(', ');
}

/**
 * What opening a row leads to. A result from the first release has no game, but a level or a daily
 * can still be played again.
 * @type {(past: PastGame) => Opening | undefined}
 */
function openingOf({ save, link, homework, title }) {
  if (homework) return fromHomework({ key: homework[0], index: homework[1], save });
  if (link) return fromLink(link, save ? 'save' : 'unfinished', save);
  return title.daily === undefined ? undefined : daily(title.kind, title.daily);
}

/** @type {(past: PastGame, context: ScreenContext) => HTMLElement} */
function gameRow(past, { games, play, showMessage }) {
  const date = writeDay(past.started, { day: 'numeric', month: 'short', year: 'numeric' });
  const details = [outcome(past), date, !past.save && t('past-result-only')];
  const parts = [
    thumbnail(past.title.kind, past.tiles),
    twoLines(title(past.title), details.filter(Boolean).join(' · ')),
  ];
  const opening = openingOf(past);
  const row = el(
    'li',
    { class: 'card past' },
    opening
      ? el('button', { class: 'plain', onclick: () => play(opening) }, ...parts)
      : el('p', {}, ...parts),
  );
  const { save } = past;
  if (!save || past.status === 'won') return row;

  const words = {
    label: t('discard'),
    name: t('discard-name', { title: title(past.title) }),
    again: t('discard-again'),
  };
  const discard = askTwice(words, showMessage, async () => {
    const isStored = await (await currentHistory()).discard(save);
    const game = games.current();
    if (past.attempt === game.about.attempt && !game.snapshot.win) {
      await games.open(games.again, { isAtAddress: true });
    }
    showMessage(isStored ? t('discarded') : t('not-stored'));
    const neighbour = (row.nextElementSibling ?? row.previousElementSibling)?.querySelector(
      'button',
    );
    (neighbour ?? /** @type {HTMLElement} */ (row.closest('.sheet-body'))).focus();
    row.remove();
  });
  row.append(discard);
  return row;
}

// Every past game, to reopen, review, share, play again or discard.

import { el, fill } from '../../dom/elements.js';
import { Sitting } from '../../engine/rules.js';
import { download } from '../../pages/download.js';
import { duration, title } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { t } from '../../text/catalogue.js';
import { today, writeDay } from '../days.js';
import { daily, fromLink } from '../openings.js';
import { askTwice, choices, pagedList, thumbnail, twoLines } from './parts.js';

/** @import { PastGame } from '../../engine/history.js' */
/** @import { Opening } from '../games.js' */
/** @import { Screen, Visit } from './sheet.js' */

/** @type {Screen} */
export const pastGames = {
  title: () => t('history'),
  async draw(body, visit) {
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
      const standing = filter.value();
      const { element, list } = await pagedList(
        (skip, most) => history.games(standing === 'all' ? undefined : standing, skip, most),
        (past) => gameRow(past, visit),
      );
      if (standing !== filter.value()) return;
      games.dataset.shown = standing;
      fill(
        games,
        list.children.length ? element : el('p', { class: 'card small' }, t('history-empty')),
      );
    }
    await drawGames();
  },
};

/** @param {PastGame} past */
function outcome({ standing, moves, par, helped, helpAllowed, firstTry, undone, time, timed }) {
  const facts = [
    t(`past-standing-${standing}`, { count: moves }),
    par !== undefined && t('past-par', { par }),
    time !== undefined && duration(time),
    helped ? t('past-helped') : !helpAllowed && !timed && t('past-help-off'),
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
function openingOf({ save, link, daily: day, kind }) {
  if (save) return () => Sitting.reopen(save, today());
  if (link) return fromLink(link, 'play');
  return day === undefined ? undefined : daily(kind, day);
}

/** @type {(past: PastGame, visit: Visit) => HTMLElement} */
function gameRow(past, { games, play, tell }) {
  const date = writeDay(past.started, { day: 'numeric', month: 'short', year: 'numeric' });
  const details = [outcome(past), date, !past.save && t('past-result-only')];
  const parts = [
    thumbnail(past.kind, past.tiles ?? []),
    twoLines(title(past), details.filter(Boolean).join(' · ')),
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
  if (!save || past.standing === 'won') return row;

  const words = {
    label: t('discard'),
    name: t('discard-name', { title: title(past) }),
    again: t('discard-again'),
  };
  const discard = askTwice(words, tell, async () => {
    const isStored = await (await currentHistory()).discard(save);
    const game = games.current();
    if (past.attempt === game.about.attempt && !game.snapshot.win) {
      await games.open(() => game.sitting.again(today()), { isHere: true });
    }
    tell(isStored ? t('discarded') : t('not-stored'));
    const neighbour = (row.nextElementSibling ?? row.previousElementSibling)?.querySelector(
      'button',
    );
    (neighbour ?? /** @type {HTMLElement} */ (row.closest('.sheet-body'))).focus();
    row.remove();
  });
  row.append(discard);
  return row;
}

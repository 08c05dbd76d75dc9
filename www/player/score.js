// The count against par and a friend's, and the search that the player can stop.

import { el, setAttribute, setShown, setText, setVariables, unseen } from '../dom/elements.js';
import { t } from '../text/catalogue.js';
import { parText } from './wording.js';

/** @import { Game } from '../game/game.js' */

/** How far along the meter the farther of par and the friend's count stands. */
const LAST_MARK = 0.86;

/** @param {() => void} onSearch */
export function createScore(onSearch) {
  const before = unseen('');
  const moves = el('b');
  const after = unseen('');
  const filled = el('i', { class: 'filled' });
  const friendMark = el('i', { class: 'mark of-friend' });
  const meter = el('span', { class: 'meter' }, filled, el('i', { class: 'mark' }), friendMark);
  const tag = el('small');
  const par = el('span', { class: 'par' });
  const friend = el('span', { class: 'friend' });
  /** Without these, a screen reader would run the figures together. */
  const pauses = [unseen(''), unseen(''), unseen('')];
  const labels = el('span', { class: 'labels' }, par, pauses[1], friend, pauses[2], tag);
  const tally = el('span', { class: 'tally' }, before, moves, after);
  const score = el('p', { id: 'score' }, tally, pauses[0], meter, labels);
  const button = el('button', { id: 'search', onclick: onSearch });
  const progress = el('progress', { 'aria-label': t('search-progress') });
  const search = el('div', { class: 'search' }, button, progress);
  let marks = '';

  /**
   * Draws the parts of the score that a move does not change.
   * @type {(game: Game, scale: number) => void}
   */
  function drawMarks({ about, snapshot: { best, beat, helped } }, scale) {
    const isHelped = about.replay ? about.replay.helped : helped;
    const isUnaided = about.replay ? isHelped === false : !about.helpAllowed;
    const wanted = JSON.stringify([best, beat, isHelped, isUnaided]);
    if (marks === wanted) return;
    marks = wanted;
    setText(tag, isHelped ? t('tag-helped') : isUnaided ? t('tag-no-help') : '');
    setText(par, best ? parText(best) : '');
    setText(friend, beat ? t('friend-count', { count: beat }) : '');
    [par, friend, tag].forEach((part, index) =>
      setText(pauses[index], part.textContent ? ' · ' : ''),
    );
    setShown(friendMark, beat);
    score.classList.toggle('unproved', !best?.proved);
    const parShare = (best?.length ?? 0) * scale;
    setVariables(score, { par: parShare, friend: beat ? beat * scale : parShare });
  }

  /** @param {Game} game */
  function draw(game) {
    const { about, snapshot, searches } = game;
    const { best, beat, moves: count } = snapshot;
    const text = about.replay
      ? t('score-replay', { count, total: snapshot.movesInAll })
      : t('score-moves', { count });
    const [lead, , trail] = text.split(/<\/?b>/);
    setText(before, lead);
    setText(moves, `${count}`);
    setText(after, trail);
    score.classList.toggle('long', count > 99);

    const scale = best ? LAST_MARK / Math.max(best.length, beat ?? 0) : 0;
    filled.style.transform = `scaleX(${Math.min(1, count * scale)})`;
    meter.classList.toggle('over', count > (best?.length ?? Infinity));
    drawMarks(game, scale);
    const canSearch = searches.shown || (searches.canSearchLonger && !best?.proved);
    setShown(search, canSearch);
    if (!canSearch) return;
    setText(button, searches.shown ? t('search-stop') : t('search-longer'));
    setShown(progress, searches.shown);
    setAttribute(progress, 'value', searches.shown?.progress ?? 0);
  }

  return { element: el('div', { class: 'score' }, score, search), draw };
}

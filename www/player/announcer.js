// Decides what the status region says as a game opens and changes.

import { t } from '../text/catalogue.js';
import { announcementOf, hintAnnouncement } from './messages.js';
import { sentences, spokenGoal, spokenRing, spokenRow } from './wording.js';

/** @import { Offer } from '../engine/rules.js' */
/** @import { Change } from '../game/game.js' */
/** @import { PlayerState } from './player.js' */
/** @import { Announcement, createStatus } from './status.js' */

/** A lost player often taps fast, so an offer outlasts the next moves for this long. */
const OFFER_MILLISECONDS = 5000;

/**
 * @param {PlayerState} state
 * @param {ReturnType<typeof createStatus>} status
 * @param {object} screen
 * @param {() => void} screen.focus puts the focus back on the board
 * @param {(hasLostLife: boolean) => Announcement | undefined} screen.describeClimb
 * @param {(offer: Offer) => Announcement | undefined} screen.describeOffer
 */
export function createAnnouncer(state, status, { focus, describeClimb, describeOffer }) {
  /** @type {{ announcement?: Announcement, since: number } | undefined} the offer on screen */
  let offered;
  /** @type {number | undefined} in a climb, as they were last announced */
  let lives;

  /** @type {(announcement: Announcement, keepsPlace?: boolean) => void} */
  function announce(announcement, keepsPlace) {
    const { game, extras } = state;
    const { spoken, title, shown, actions } = announcement;
    offered = undefined;
    const win = extras && game.snapshot.win;
    const hadFocus = status.note.contains(document.activeElement);
    const scrolls = document.documentElement.classList.contains('scrolls');
    const boardTop = () => state.boards.row.element.getBoundingClientRect().top;
    const topBefore = scrolls ? boardTop() : 0;
    const showMe = () => [{ label: t('hint-show-me'), run: () => game.askForHint() }];
    status.announce(
      win
        ? { spoken: sentences(spoken, title, shown), shown: t('win-solved', { count: win.moves }) }
        : { ...announcement, actions: actions ?? (game.hint?.isWhole === false ? showMe() : []) },
    );
    if (hadFocus) focus();
    // Only large text makes the page scroll, and then what is said must not be out of sight.
    // In the middle of a move, though, the board must stay under the finger.
    if (scrolls && !keepsPlace && (win || title || shown))
      status.note.scrollIntoView({ block: 'nearest' });
    else if (scrolls) scrollBy(0, boardTop() - topBefore);
  }

  return {
    announce,

    /** @param {Announcement} step of a move that takes two taps. A hint stays up meanwhile. */
    prompt(step) {
      const hint = hintAnnouncement(state.game);
      announce(
        hint ? { ...hint, spoken: sentences(step.spoken, step.title, step.shown) } : step,
        true,
      );
    },

    /** @type {(name: string, note?: string) => void} */
    announceGame(name, note) {
      const { snapshot } = state.game;
      const spoken = sentences(
        `${name}.`,
        snapshot.lives && `${t('lives', { lives: snapshot.lives })}.`,
        !snapshot.win && status.lesson.textContent,
        spokenGoal(snapshot),
        t('row-read', { row: spokenRow(snapshot) }),
        state.showsRing && !snapshot.win && snapshot.ring && spokenRing(snapshot.ring),
        note,
      );
      lives = snapshot.lives;
      announce({ spoken, ...(!snapshot.win && describeClimb(false)) });
    },

    /** @param {Change} change */
    announceChange(change) {
      const { game, extras, showsRing } = state;
      const announcement = announcementOf(game, change, showsRing);
      if (!announcement) return;
      const { spoken, shown } = announcement;
      if (game.snapshot.win && 'moves' in change) {
        return announce({ spoken: sentences(spoken, extras?.winSheet.spoken(game)) });
      }
      const ofClimb = 'moves' in change && describeClimb(game.snapshot.lives !== lives);
      lives = game.snapshot.lives;
      if (ofClimb) return announce({ spoken, ...ofClimb });
      const mayOffer = extras && change.type === 'play' && !game.playback.state && !shown;
      const offer = mayOffer && game.session.takeOffer(showsRing);
      const now = performance.now();
      if (offer) offered = { announcement: describeOffer(offer), since: now };
      const kept =
        mayOffer && offered && now < offered.since + OFFER_MILLISECONDS ? offered : undefined;
      announce({ ...announcement, ...kept?.announcement });
      offered = kept;
    },
  };
}

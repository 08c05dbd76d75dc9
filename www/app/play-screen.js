// Joins the player to the rest of the app: the games that it shows, the heading and the menu.

import { setShown } from '../dom/elements.js';
import { createPlayer } from '../player/player.js';
import { changeSettings, followSettings, settings } from '../store/settings.js';
import { t } from '../text/catalogue.js';
import { reasonFor } from '../text/reason.js';
import { isEmbed } from './address.js';
import { onNewDay, today } from './days.js';
import { createExtrasLoader } from './extras-loader.js';
import { createGames } from './games.js';
import { createHeading } from './heading.js';
import { createMenuLoader } from './menu-loader.js';
import { notify, removeNotice } from './notices.js';
import { daily, deal, fromAddress, fromClimb, fromLink } from './openings.js';
import { warmUpLinks, warmUpStep } from './warm-up.js';

/** @import { Game } from '../game/game.js' */
/** @import { createAfterWin } from './after-win.js' */
/** @import { Opening } from './games.js' */

const SLOW_MILLISECONDS = 300;
/** The setting that tells whether a player has ever made each puzzle's gesture. */
const KNOWS_GESTURE = /** @type {const} */ ({ numbers: 'hasDraggedTile', word: 'hasMovedLetter' });

/** @param {HTMLElement} root */
export function createPlayScreen(root) {
  /** @type {ReturnType<typeof createAfterWin> | undefined} */
  let afterWin;
  /** @type {(() => void) | undefined} */
  let removeHomeworkStrip;
  const extras = createExtrasLoader((loaded) => {
    afterWin = loaded.createAfterWin(games, { menu, openGame, refresh: player.refresh });
    player.addControls(loaded.createExtraControls);
    loaded.showStorageProblems(menu);
  });
  const games = createGames(extras.loadFor);
  const game = games.current;
  const menu = createMenuLoader(games, () => player.focus(), extras.load);
  const heading = createHeading(menu.open);
  root.append(heading.element);

  /** @type {(run: () => unknown) => () => unknown} a frame shows one game, and no way to others */
  const unlessEmbedded = (run) => () => isEmbed() || run();
  const player = createPlayer(root, {
    commands: {
      again: () =>
        openGame(game().about.climb ? fromClimb(game().about.address, 'restart') : games.again),
      next: () => afterWin?.takeNextStep(),
      random: unlessEmbedded(() => openGame(deal(game().about.kind))),
      previous() {
        const previous = games.previous();
        if (previous) openGame(fromAddress(previous.address, previous.bookmark));
      },
      warmUp() {
        changeSettings({ returnTo: game().about.address });
        openGame(fromLink(warmUpLinks(game().about.kind)[0], 'unfinished'));
      },
      share: () => menu.open('share'),
      review: () => menu.open('review'),
      menu: unlessEmbedded(() => menu.open('menu')),
      new: unlessEmbedded(() => menu.open('free')),
      help: () => menu.open('help'),
      sound: () => extras.load().then(({ setSound }) => setSound(!settings().sound)),
    },
    offers: () => ({
      ...afterWin?.offers(),
      hasPrevious: games.previous() !== undefined,
      homework: games.homework()?.offers(),
      isEmbedded: isEmbed(),
      isNewcomer: !settings()[KNOWS_GESTURE[game().about.kind]],
    }),
    waitForExtras: extras.waitFor,
    shareResult: async () => afterWin?.shareResult(),
    copyReplay: async () => afterWin?.copyReplay(),
    playDaily: (day) => openGame(daily(game().about.kind, day)),
    onRing: (isShown) => isEmbed() || changeSettings({ closedRing: !isShown }),
  });
  followSettings(player.setPreferences);
  games.onOpen(show);

  /**
   * Opens a game, with a message if that is slow or fails. Returns false if it failed.
   * @param {Opening} opening
   * @param {boolean} [isAtAddress] whether the browser is at its address already
   */
  async function openGame(opening, isAtAddress) {
    const slow = setTimeout(() => {
      player.announce({ shown: t('getting-puzzle') });
      document.body.classList.add('busy');
    }, SLOW_MILLISECONDS);
    try {
      await games.open(opening, { isAtAddress, beforeShowing: menu.close });
      return true;
    } catch (error) {
      player.announce({});
      showRefusal(error);
      return false;
    } finally {
      clearTimeout(slow);
      document.body.classList.remove('busy');
    }
  }

  /** @type {(thrown: unknown, hasOpenedAnother?: boolean) => Promise<void>} */
  async function showRefusal(thrown, hasOpenedAnother) {
    if (!(await extras.waitFor())) return;
    const reason = reasonFor(thrown);
    // A pupil who tries their own hand-in must not be told that it is broken.
    if (Object(thrown).code === 'homework-is-hand-in') notify('link', reason);
    else if (hasOpenedAnother) notify('link', t('could-not-open-first', { reason }));
    else notify('link', t('could-not-open', { reason }));
  }

  /** An earlier day's puzzle may have been left open overnight. */
  function offerToday() {
    const { daily: day, kind, replay } = game().about;
    // Skip a won daily, which has its own button for today's, and a friend's challenge, which the
    // player opened on purpose.
    const { win, beat } = game().snapshot;
    if (day === undefined || day >= today() || replay || win || beat || isEmbed()) return;
    const run = () => openGame(daily(kind, today()));
    notify('today', t('earlier-day'), { label: t('todays-puzzle', { kind }), run });
  }

  /** @param {Game} next */
  function show(next) {
    const [{ kind, lesson }, homework] = [next.about, games.homework()];
    for (const topic of ['link', 'today']) removeNotice(topic);
    if (settings().returnTo && warmUpStep(next.about) < 0) changeSettings({ returnTo: '' });
    const hadFocus = root.contains(document.activeElement);
    removeHomeworkStrip?.();
    const host = {
      parent: heading.element,
      openGame,
      openSheet: menu.open,
      refresh: player.refresh,
    };
    removeHomeworkStrip = homework?.addStrip(next, host);
    root.classList.toggle('homework', homework !== undefined);
    setShown(root, true);
    const kept = games.previous() && !lesson ? t('last-game-kept') : undefined;
    player.show(next, heading.draw(next, homework), homework ? `${homework.subtitle}.` : kept);
    // The focus may have gone with the last puzzle's strip.
    if (hadFocus && document.activeElement === document.body) player.focus();
    const question = homework?.askWhoseItIs(next);
    if (question) player.announce(question);
    scrollTo(0, 0);

    let knowsGesture = settings()[KNOWS_GESTURE[kind]] || isEmbed();
    next.subscribe((change) => {
      if (change.type === 'updated' || change.type === 'catch-up' || next.about.climb)
        heading.draw(next, homework);
      if (change.type === 'play' && !knowsGesture && (kind === 'word' || change.gesture?.tile)) {
        knowsGesture = true;
        changeSettings({ [KNOWS_GESTURE[kind]]: true });
      }
      if (next.snapshot.win) removeNotice('today');
    });
  }

  /** Call it once the first game is on screen. */
  function ready() {
    offerToday();
    player.fit();
    games.followOtherTabs();
    onNewDay(() => {
      player.refresh();
      offerToday();
      menu.refreshForNewDay();
    });
  }

  return { games, menu, openGame, showRefusal, ready, loadExtras: extras.load };
}

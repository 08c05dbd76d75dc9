// Joins the player to the rest of the app: the heading, the menu, and what comes next.

import { CircleQuestionMark, Menu } from 'lucide';
import { el, icon, setShown, setText } from '../dom/elements.js';
import { reasonFor } from '../game/game.js';
import { mount } from '../player/player.js';
import { heading } from '../player/wording.js';
import { changeSettings, followSettings } from '../store/settings.js';
import { isEmbed, urlOf } from './address.js';
import { longDay, onNewDay, today } from './days.js';
import { daily, deal } from './deals.js';
import { menu, openSheet } from './load-menu.js';
import { nextStep, stepAfterBothDailies } from './next-step.js';
import { notify, withdraw } from './notices.js';
import { askToKeepStorage } from './storage-notices.js';
import { fromLink, game, onNewGame, open, previous } from './table.js';

/** @import { About } from '../engine/rules.js' */
/** @import { Step } from './next-step.js' */
/** @import { Source } from './table.js' */

const SLOW_MILLISECONDS = 300;

/** @type {ReturnType<typeof mount>} */
export let player;
/** @type {Step | undefined} */
let step;

/**
 * Opens a game, shows any wait, and tells the player what went wrong. Says whether nothing did.
 * @param {Source} source
 * @param {boolean} [isHere] whether the browser is at its address already
 */
export async function go(source, isHere) {
  const slow = setTimeout(
    () => player.announce({ shown: 'Getting the puzzle…' }),
    SLOW_MILLISECONDS,
  );
  const showBusy = setTimeout(() => document.body.classList.add('busy'), SLOW_MILLISECONDS);
  try {
    await open(source, { isHere, beforeShowing: () => menu?.closeSheet() });
    return true;
  } catch (error) {
    player.announce({});
    notify('link', `That puzzle could not be opened. ${reasonFor(error)}`);
    return false;
  } finally {
    [slow, showBusy].forEach(clearTimeout);
    document.body.classList.remove('busy');
  }
}

/** An earlier day's puzzle may have been left open overnight. */
export function offerToday() {
  const { daily: day, kind, replay } = game.about;
  if (day === undefined || day >= today() || replay || isEmbed()) return;
  // A won one says so on its own button.
  if (game.snapshot.win) return;
  const run = () => go(daily(kind, today()));
  notify('today', 'This is an earlier day’s puzzle.', { label: 'Play today’s', run });
}

/** @param {About} about */
function subtitle({ lesson, daily: day, timed, practice, replay }) {
  if (practice) return 'Practice';
  if (day !== undefined) return longDay(day);
  return lesson?.chapter ?? (timed ? 'Against the clock' : replay ? 'Reverse Puzzle' : 'Free play');
}

function takeNextStep() {
  if (step?.source) go(step.source);
  else if (step?.sheet) openSheet(step.sheet);
}

/** Works out what comes next, which for a daily depends on the history. */
async function findNextStep() {
  const current = game;
  step = nextStep(current);
  if (!step || !current.snapshot.win) return;
  const instead = await stepAfterBothDailies(current).catch(() => undefined);
  if (!instead || game !== current) return;
  step = instead;
  player.refresh();
}

async function copyReplay() {
  try {
    await navigator.clipboard.writeText(urlOf(game.session.link(game.about.helpAllowed, true)));
    return true;
  } catch {
    openSheet('share', 'replay');
    return false;
  }
}

/** @param {HTMLElement} root */
export function setUpPlayScreen(root) {
  const [title, chapter] = [el('h2', { id: 'title' }), el('p')];
  /** @type {(name: string, sheet: 'menu' | 'help', shape: typeof Menu) => HTMLElement} */
  const corner = (name, sheet, shape) =>
    el(
      'button',
      { class: `round ${sheet}`, 'aria-label': name, onclick: () => openSheet(sheet) },
      icon(shape),
    );
  const menuButton = corner('Menu', 'menu', Menu);
  setShown(menuButton, !isEmbed());
  root.append(
    el(
      'div',
      { class: 'top' },
      menuButton,
      el('div', {}, title, chapter),
      corner('Help', 'help', CircleQuestionMark),
    ),
  );

  /** @type {(run: () => unknown) => () => unknown} a frame shows one game, and no way to others */
  const unlessEmbedded = (run) => () => isEmbed() || run();
  player = mount(root, {
    commands: {
      again: () => go(() => game.session.again(today())),
      next: takeNextStep,
      random: unlessEmbedded(() => go(deal(game.about.kind))),
      previous: () => previous && go(fromLink(previous.address, previous.attempt)),
      share: () => openSheet('share'),
      review: () => openSheet('review'),
      menu: unlessEmbedded(() => openSheet('menu')),
      new: unlessEmbedded(() => openSheet('free')),
      help: () => openSheet('help'),
    },
    offers: () => ({
      nextStep: step?.label,
      hasPrevious: previous !== undefined,
      isEmbedded: isEmbed(),
    }),
    copyReplay,
    onRing: (ring) => isEmbed() || changeSettings({ ring }),
  });
  followSettings(player.prefer);

  onNewGame((next) => {
    for (const topic of ['link', 'today']) withdraw(topic);
    document.title = `${heading(next.about)} · Reverse Puzzle`;
    setText(title, heading(next.about));
    setText(chapter, subtitle(next.about));
    setShown(root, true);
    findNextStep();
    player.show(
      next,
      previous && !next.about.lesson ? 'Your last game is kept, under More.' : undefined,
    );
    scrollTo(0, 0);
    next.subscribe((change) => {
      if (!('count' in change) || !next.snapshot.win) return;
      withdraw('today');
      findNextStep();
      if (next.save && !isEmbed()) askToKeepStorage();
    });
  });
  onNewDay(() => {
    findNextStep();
    player.refresh();
    offerToday();
    menu?.refreshForNewDay();
  });
}

// All that a player can ask for, by button, by key or by typing.

import { t } from '../text/catalogue.js';
import { sentences, spokenGoal, spokenRing, spokenRow } from './wording.js';

/** @import { PlayerState } from './player.js' */
/** @import { Announcement } from './status.js' */

/**
 * @typedef {'again' | 'next' | 'random' | 'previous' | 'warmUp' | 'share' | 'review' | 'menu' | 'new' | 'help' | 'sound'} HostCommand
 * @typedef {'undo' | 'redo' | 'restart' | 'hint' | 'solution' | 'reveal' | 'read' | 'readRing' | 'ring'
 *   | 'type' | 'more' | 'togglePause' | 'step' | 'takeOver' | 'shareResult' | 'copyReplay' | 'escape'} OwnCommand
 * @typedef {Record<HostCommand | OwnCommand, () => unknown>} Commands
 *
 * @typedef {object} Offers what the host has for the game on screen
 * @property {string} [nextStep]
 * @property {number} [bestClimb]
 * @property {boolean} hasPrevious
 * @property {boolean} isEmbedded
 * @property {boolean} isNewcomer
 *
 * @typedef {object} Host what lies beyond the game on screen
 * @property {Record<HostCommand, () => unknown>} commands
 * @property {() => Offers} offers
 * @property {() => Promise<boolean>} waitForExtras waits for the controls and messages that come late
 * @property {() => Promise<boolean | undefined>} shareResult says whether it went by the clipboard
 * @property {() => Promise<boolean | undefined>} copyReplay likewise
 * @property {(day: number) => unknown} playDaily
 * @property {(isShown: boolean) => void} onRing
 */

/**
 * @param {PlayerState} state
 * @param {Host} host
 * @param {object} screen what the commands do to the play screen
 * @param {(announcement: Announcement) => void} screen.announce
 * @param {(run: () => unknown) => void} screen.withExtras
 * @param {() => void} screen.toggleRing
 * @param {() => void} screen.focusCommandBox
 * @param {() => void} screen.escape
 */
export function createCommands(state, host, screen) {
  const { announce } = screen;

  /** @param {() => unknown} command */
  function confirmCopy(command) {
    state.extras?.winSheet.confirm(command, t('copied'));
    announce(state.game.snapshot.win ? { spoken: t('copied') } : { shown: t('copied') });
  }

  /** @type {Commands} */
  const commands = {
    ...host.commands,
    undo: () => state.game.undo(),
    redo: () => state.game.redo(),
    restart: () => state.game.restart(),
    hint: () => state.game.askForHint(),
    reveal: () => state.game.reveal(),
    solution: () => state.game.playOn() && state.extras?.playbackBar.focus(),
    togglePause() {
      const { game } = state;
      if (game.playback.state === 'playing') game.playback.pause();
      else game.playOn();
    },
    step: () => state.game.playback.step(),
    takeOver: () => (state.game.about.replay ? commands.again() : state.game.playback.end()),
    more: () => screen.withExtras(() => state.extras?.more.toggle()),
    type: screen.focusCommandBox,
    read() {
      const { snapshot } = state.game;
      announce({ shown: sentences(spokenRow(snapshot), spokenGoal(snapshot)) });
    },
    readRing() {
      const { ring } = state.game.snapshot;
      announce({ shown: ring ? spokenRing(ring) : t('no-ring') });
    },
    ring: screen.toggleRing,
    shareResult: async () => (await host.shareResult()) && confirmCopy(commands.shareResult),
    copyReplay: async () => (await host.copyReplay()) && confirmCopy(commands.copyReplay),
    escape: screen.escape,
  };
  return commands;
}

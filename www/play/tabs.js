// Two tabs on one puzzle share one game, so neither can overwrite the other's moves.

import { state } from '../state.js';
import { loadGame } from '../store/saves.js';
import { announce } from '../view/announcer.js';
import { draw } from '../view/screen.js';
import { spokenRow } from '../view/wording.js';
import { beginTurn } from './moves.js';
import { isBehindStorage, noteStoredGame } from './progress.js';

export function catchUp() {
  const session = isBehindStorage() && loadGame(state.game.saveKey, state.game.link);
  if (!session) return;
  state.session.free();
  state.session = session;
  noteStoredGame();
  beginTurn();
  draw();
  announce({ spoken: `Game updated: ${spokenRow(state.game)}` });
}

export function followOtherTabs() {
  // A tab that was frozen in the background has missed its storage events.
  for (const event of ['storage', 'pageshow', 'visibilitychange']) addEventListener(event, catchUp);
}

// Each tile has a note of the major scale, so a sorted ring plays that scale.

/** @import { Change, Game } from '../game/game.js' */

const LOWEST_HERTZ = 262;
/** The scale's notes, in semitones above its first. */
const SCALE = [0, 2, 4, 5, 7, 9, 11];
/** Later tiles start the scale again, since higher notes would be shrill. */
const MOST_NOTES = 21;
const NOTE_SECONDS = 0.35;
const SECONDS_APART = 0.08;
/** The chord that only par earns, as tiles. */
const PAR_CHORD = [8, 10, 12, 15];

/** @type {AudioContext | undefined} */
let audio;

/** @type {(tile: number, delay: number) => void} */
function playNote(tile, delay) {
  audio ??= new AudioContext();
  // A browser suspends the sound of a tab that has been in the background.
  audio.resume();
  const [index, start] = [(tile - 1) % MOST_NOTES, audio.currentTime + delay];
  const semitones = 12 * Math.floor(index / SCALE.length) + SCALE[index % SCALE.length];
  const tone = new OscillatorNode(audio, {
    type: 'triangle',
    frequency: LOWEST_HERTZ * 2 ** (semitones / 12),
  });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.2, start + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + NOTE_SECONDS);
}

/** @type {(tiles: number[], chord?: number[]) => void} */
export function playTune(tiles, chord = []) {
  tiles.forEach((tile, index) => playNote(tile, index * SECONDS_APART));
  for (const tile of chord) playNote(tile, (tiles.length + 1) * SECONDS_APART);
  // Safari and desktop browsers cannot vibrate.
  if ('vibrate' in navigator) navigator.vibrate(chord.length > 0 ? [30, 60, 30, 60, 120] : 12);
}

/**
 * A drag plays its tile, and any other move plays the two tiles at the gap. A word's note rises
 * with the letters that are in place.
 * @type {(game: Game, change: Change) => void}
 */
export function playSoundOf({ about, snapshot: { tiles, inPlace, win } }, change) {
  if (change.type !== 'play' || change.moves.length === 0) return;
  if (win)
    playTune(
      tiles.map((_, index) => index + 1),
      win.moves === win.par ? PAR_CHORD : [],
    );
  else if (about.kind === 'word') playTune([1 + inPlace.filter(Boolean).length]);
  else if (change.gesture?.tile) playTune([change.gesture.tile]);
  else playTune([tiles[0], tiles[tiles.length - 1]].map(Number));
}

// The same game as a ring. A tile or the gap is picked up, by a drag, a tap or a key, and put down
// where it is to go. Rust says what that costs and which moves it plays.

import { el, fill, setAttribute, setShown, setText, setVariables } from '../dom/elements.js';
import { t } from '../text/catalogue.js';
import { rich } from '../text/markup.js';
import { actOut, createFinger } from './finger.js';
import { mayAnimate } from './motion.js';
import { locator, placesIn, shortWay, trackRingDrags } from './ring-drag.js';
import { createRingPicture } from './ring-picture.js';

/** @import { GestureInfo, Preview, RingState } from '../engine/rules.js' */
/** @import { View } from './numbers-board.js' */

/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
/** In pixels: what the gap's grip needs beyond the ring's sides. */
const MARGIN = 20;
/** With more tiles, there is no room for a price on each. */
const MOST_PRICED = 12;

/**
 * @param {object} options
 * @param {number} options.size
 * @param {(tile: number | undefined, places: number) => Preview} options.preview
 * @param {(tile: number | undefined, target: number) => number} options.placesTo
 * @param {() => boolean} options.mayMove
 * @param {(tile: number | undefined, places: number) => unknown} options.onDrag
 * @param {() => unknown} options.onHome
 * @param {(preview: Preview | undefined, way: 'drag' | 'key') => void} options.onPreview
 * @param {(held?: { tile?: number }) => void} options.onPick by a tap or a key, or putting back
 * @param {GestureInfo} [options.taught] a lesson's gesture, drawn and acted out until the player begins
 * @param {boolean} [options.demonstrates] whether to act out that gesture, or else how to drag
 */
export function createRingBoard(options) {
  const { size, preview, placesTo, mayMove, onDrag, onHome, onPreview, onPick } = options;
  const picture = createRingPicture(size, 'button');
  const { tiles, grip, tileGroup } = picture;
  const homePrice = el('small', { id: 'home-price', dir: 'auto' });
  const home = el(
    'button',
    {
      class: 'home primary',
      'aria-label': t('walk-home'),
      'aria-describedby': homePrice.id,
      onclick: onHome,
    },
    t('walk-home'),
    homePrice,
  );
  const goal = el(
    'p',
    { class: 'aim', 'aria-hidden': 'true', dir: 'auto' },
    t('ring-aim', { size }),
  );
  const price = el('p', { class: 'price', 'aria-hidden': 'true', hidden: true });
  const finger = createFinger('ring-tile');
  picture.element.append(goal, price, home, finger);
  setAttribute(tileGroup, 'role', 'toolbar');
  setAttribute(tileGroup, 'aria-label', t('ring'));
  tiles.forEach((part, index) => {
    part.tabIndex = index === 0 ? 0 : -1;
    setVariables(part, { share: index / size });
    // The label keeps a screen reader from reading the price that a tile may show as its name.
    setAttribute(part, 'aria-label', index + 1);
  });
  const element = el('div', { id: 'ring', onclick, onkeydown }, picture.element);

  /** @type {View} */
  let drawn;
  /** @type {RingState} */
  let ring;
  /** @type {{ tile?: number, places: number, isDragged: boolean } | undefined} */
  let held;
  let { demonstrates } = options;
  /** @type {Animation | undefined} */
  let acting;

  const observer = new ResizeObserver(([{ contentRect }]) => fit(contentRect));
  observer.observe(element);

  /** @param {DOMRectReadOnly} room */
  function fit({ width, height }) {
    const side = Math.min(width - (size > MOST_PRICED ? 0 : MARGIN), height);
    if (side > 0) setVariables(picture.element, { side: `${Math.floor(side)}px` });
  }

  /** @param {number} [tile] */
  const partOf = (tile) => (tile ? tiles[tile - 1] : grip);
  /** @param {number} [tile] */
  const slotOf = (tile) => (tile ? ring.slots.indexOf(tile) : ring.gap - 0.5);

  /**
   * Tapping where a hint points does what the hint says, even where that is the long way round.
   * @type {(tile: number | undefined, target: number) => number}
   */
  function placesOnto(tile, target) {
    const hinted = drawn.hint?.isWhole ? drawn.hint.gesture : undefined;
    const isHinted = hinted && hinted.tile === tile && hinted.target === target;
    return isHinted ? hinted.places : placesTo(tile, target);
  }

  /** @type {(tile: number | undefined, isDragged: boolean) => boolean} */
  function lift(tile, isDragged) {
    if (putBack()?.isDragged === false) onPick();
    if (!mayMove()) return false;
    stopDemonstrating();
    held = { tile, places: 0, isDragged };
    partOf(tile).classList.add('held');
    if (isDragged) picture.draw(ring, tile);
    else showChoices(tile);
    return true;
  }

  /** @param {number} [tile] which has been picked up to wait for a second tap */
  function showChoices(tile) {
    setAttribute(partOf(tile), 'aria-pressed', 'true');
    tiles.forEach((part, index) => {
      if (index + 1 === tile) return;
      const count = preview(tile, placesOnto(tile, index + 1)).price;
      setAttribute(part, 'aria-description', t('ring-price', { count }));
      setAttribute(part, 'data-price', size <= MOST_PRICED && count > 0 && `+${count}`);
    });
    onPick({ tile });
  }

  /** @param {number} places */
  function hover(places) {
    if (!held || held.places === places) return;
    held.places = places;
    const result = places ? preview(held.tile, places) : undefined;
    picture.draw(result?.ring ?? ring, held.isDragged ? held.tile : undefined);
    if (result) fill(price, ...rich('ring-price-shown', { count: result.price }));
    showPrice(result !== undefined);
    onPreview(result, held.isDragged ? 'drag' : 'key');
  }

  /** @param {boolean} isShown */
  function showPrice(isShown) {
    setShown(price, isShown);
    picture.element.classList.toggle('priced', isShown);
  }

  /** Lets go of what is held, and returns it. */
  function putBack() {
    const was = held;
    if (!was) return undefined;
    held = undefined;
    partOf(was.tile).classList.remove('held');
    for (const part of was.isDragged ? [] : [grip, ...tiles]) {
      for (const name of ['aria-pressed', 'aria-description', 'data-price'])
        part.removeAttribute(name);
    }
    showPrice(false);
    onPreview(undefined, 'drag');
    picture.draw(ring);
    return was;
  }

  /** @param {number} places */
  function drop(places) {
    const was = putBack();
    if (was && places) onDrag(was.tile, places);
    else if (was && !was.isDragged) onPick();
  }

  const drags = trackRingDrags(picture, {
    lift: (tile) => (lift(tile, true) ? slotOf(tile) : undefined),
    hover,
    release: (isDropped) => drop(isDropped ? (held?.places ?? 0) : 0),
  });

  /** @param {MouseEvent} event */
  function onclick(event) {
    const part = /** @type {HTMLElement} */ (event.target);
    const tile = tiles.indexOf(/** @type {HTMLButtonElement} */ (part)) + 1 || undefined;
    const isPiece = tile !== undefined || part === grip;
    if (!held) return void (isPiece && lift(tile, false));
    if (part === partOf(held.tile)) return drop(held.places);
    if (tile) return drop(placesOnto(held.tile, tile));
    // A tap between two tiles puts it there, and a tap off the track puts it back.
    const { slot, radii } = isPiece ? { slot: slotOf(), radii: 1 } : locator(picture)(event);
    const turn = Math.abs(radii - 1) < 0.3 ? shortWay(slot - slotOf(held.tile), size) : 0;
    drop(placesIn(held.tile, turn, size));
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const end = { Home: tiles[0], End: tiles[size - 1] }[event.key];
    if (end && !held) {
      event.preventDefault();
      end.focus();
    }
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey || held?.isDragged) return;
    event.preventDefault();
    if (held) return hover(placesIn(held.tile, held.places + step, size));
    const tile = tiles.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + 1 || undefined;
    const slot = Math.round(slotOf(tile) + (tile ? step : step / 2));
    tiles[ring.slots[(slot + size) % size] - 1].focus();
  }

  tileGroup.addEventListener('focusin', ({ target }) => {
    for (const part of tiles) part.tabIndex = part === target ? 0 : -1;
  });

  /**
   * Shows a hand dragging a tile. Outside a lesson the hand brings the tile back, because a
   * completed drag would look like a hint.
   */
  function demonstrate() {
    if (!demonstrates || !mayAnimate()) return;
    const { taught } = options;
    const from = taught ? slotOf(taught.tile) : 1;
    const to = from + (taught?.places ?? 1.5);
    const end = taught ? to : from;
    const places = [from, to, end].map((slot) => {
      picture.place(finger, slot, taught && !taught.tile ? 1.25 : 1);
      return finger.style.transform;
    });
    acting = actOut(finger, places);
  }

  function stopDemonstrating() {
    if (!demonstrates) return;
    demonstrates = false;
    acting?.cancel();
    drawMarks();
  }

  function drawMarks() {
    const { hint } = drawn;
    const shown = demonstrates ? options.taught : undefined;
    picture.mark(ring, hint ? hint.gesture : shown, hint?.isWhole ?? true);
    home.classList.toggle('hinted', hint?.gesture?.isHome === true);
  }

  /** @param {View} view */
  function draw(view) {
    const before = /** @type {View | undefined} */ (drawn);
    const { snapshot } = view;
    if (!snapshot.ring) return;
    drawn = view;
    if (
      snapshot.moves !== before?.snapshot.moves ||
      snapshot.position !== before.snapshot.position ||
      snapshot.ring.isAnticlockwise !== ring.isAnticlockwise
    ) {
      ring = snapshot.ring;
      drags.cancel();
      putBack();
      picture.draw(ring);
      if (snapshot.moves > 0) stopDemonstrating();
    }
    if (view.hint) stopDemonstrating();
    if (!before) demonstrate();
    if (!before || view.hint !== before.hint) drawMarks();

    if (snapshot.solved !== before?.snapshot.solved) {
      setText(grip, snapshot.solved ? t('home') : t('gap'));
      picture.element.classList.toggle('solved', snapshot.solved);
      for (const part of [grip, ...tiles])
        setAttribute(part, 'disabled', snapshot.win !== undefined);
    }
    const count = snapshot.canMove ? ring.homePrice : undefined;
    const hadFocus = document.activeElement === home;
    if (count) setText(homePrice, t('ring-price', { count }));
    setShown(home, count);
    picture.element.classList.toggle('in-order', count !== undefined);
    if (hadFocus && !count) focus();
  }

  function focus() {
    tiles.find((part) => part.tabIndex === 0)?.focus({ preventScroll: true });
  }

  return {
    element,
    draw,
    focus,
    fit: () => fit(element.getBoundingClientRect()),
    putDown: () => drop(0),
    destroy() {
      observer.disconnect();
      drags.destroy();
    },
  };
}

// Real touches and mouse moves, sent through the browser's own input.

export const HANDS = {
  touch:
    (browser) =>
    (type, { x, y }) =>
      browser.send('Input.dispatchTouchEvent', {
        type: { down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' }[
          type
        ],
        touchPoints: ['down', 'move'].includes(type) ? [{ x, y }] : [],
      }),
  mouse:
    (browser, pointerType = 'mouse') =>
    (type, { x, y }) =>
      browser.send('Input.dispatchMouseEvent', {
        type: { down: 'mousePressed', move: 'mouseMoved', up: 'mouseReleased' }[type],
        ...{ x, y, pointerType, button: 'left', buttons: type === 'up' ? 0 : 1, clickCount: 1 },
      }),
  pen: (browser) => HANDS.mouse(browser, 'pen'),
};

/** Presses at the first point and moves through the rest. It returns the ways to end. */
export async function hold(game, points, hand = 'touch') {
  const browser = await game.page.context().newCDPSession(game.page);
  const send = HANDS[hand](browser);
  await send('down', points[0]);
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index];
    for (const share of [0.34, 0.67, 1]) {
      await send('move', {
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      });
    }
  }
  const last = points.at(-1);
  return {
    release: () => send('up', last),
    cancel: () => send('cancel', last),
    addFinger: () =>
      browser.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [
          { ...last, id: 0 },
          { x: 30, y: 700, id: 1 },
        ],
      }),
  };
}

export const drag = async (...args) => (await hold(...args)).release();

/** A point in an element, `across` its width from the left. */
export async function pointIn(locator, across = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width * across, y: y + height / 2 };
}

/** Drags a tile of the ring straight to where another is. */
export async function dragTile(game, tile, target, hand) {
  await atRest(game.page);
  await drag(
    game,
    [await pointIn(game.ringTile(tile)), await pointIn(game.ringTile(target))],
    hand,
  );
}

/** Waits until the ring's tiles have slid to their places. */
export const atRest = (page) =>
  page.waitForFunction(
    () => !document.getAnimations().some((each) => each instanceof CSSTransition),
  );

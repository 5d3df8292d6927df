// Nothing is redrawn between a press and its click, which would be lost with the control that was pressed.

const CLICK_FOLLOWS = 100; // ms: after a touch, the click comes a little later than the release
const LONGEST_PRESS = 3000; // a release can go unreported, as under a list's pop-up

let released = Promise.resolve();
let release = () => {};
let timer = 0;

/** Resolves once no finger or button is down. */
export const untilReleased = () => released;

/** @param {number} delay */
function releaseIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(release, delay);
}

/** @type {Record<string, (event: Event) => void>} */
const listeners = {
  pointerdown({ target }) {
    release();
    if (target instanceof HTMLSelectElement) return;
    released = new Promise((resolve) => {
      release = resolve;
    });
    releaseIn(LONGEST_PRESS);
  },
  pointerup: () => releaseIn(CLICK_FOLLOWS),
  pointercancel: () => releaseIn(0),
  click: () => releaseIn(0),
};
for (const [type, listener] of Object.entries(listeners)) window.addEventListener(type, listener, true);

// How far the work has got. It floats over the page, so that nothing moves under a finger.

import { $, h } from "../../web/static/dom.js";

const words = h("span", { role: "status" });
const bar = h("progress", { "aria-label": "Progress" });
const cancel = h("button", { type: "button" }, "Cancel");
const box = h("div", { id: "progress" }, words, bar, cancel);

/** While a sheet is open, nothing outside it can be tapped. */
function place() {
  const parent = $("dialog[open]") ?? document.body;
  if (box.parentNode !== parent) parent.append(box);
}

new MutationObserver(() => box.isConnected && place()).observe($("dialog"), { attributeFilter: ["open"] });

/**
 * @param {string} what
 * @param {number} [share] from 0 to 1, if it is known
 * @param {() => void} [onCancel] which does not wait in the queue of tasks, behind its own job
 */
export function showProgress(what, share, onCancel) {
  if (words.textContent !== what) words.textContent = what;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
  Object.assign(cancel, { hidden: !onCancel, onclick: onCancel });
  place();
}

export const hideProgress = () => box.remove();

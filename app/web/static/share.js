// Share: a link to what is on show, copied and shown. `visiting.js` opens one.

import { api, hasServer } from "./api.js";
import { row } from "./controls.js";
import { h } from "./dom.js";
import { openSheet } from "./frame.js";
import { run } from "./tasks.js";

/** @typedef {() => Promise<string>} Fragment */

/** @param {object} shared as `links.Shared` has it */
export const fragmentOf = (shared) => api("link/make", shared);

/**
 * Safari lets a page copy only inside the tap, so the clipboard is handed the link before it is made.
 * @param {Promise<string>} link
 * @returns {Promise<boolean>} whether it was copied
 */
async function copyOnceMade(link) {
  if (!navigator.clipboard?.write || !window.ClipboardItem) return false; // as over plain http
  const text = link.then((made) => new Blob([made], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]).then(
    () => true,
    () => false,
  );
}

function reach() {
  const isOwn = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const elsewhere = "Anyone else can paste it into Load, in their own cubalibre.";
  if (isOwn) return `This link opens only on this computer, while its server runs. ${elsewhere}`;
  if (!hasServer()) return "Anyone can open this link.";
  return `This link opens only on this network, on a device that has opened serve's own link. ${elsewhere}`;
}

/** @type {(link: string, isCopied: Promise<boolean>) => void} */
function showLink(link, isCopied) {
  const field = h("textarea.link", { rows: 5, readOnly: true, value: link, "aria-label": "Link" });
  const status = h("b", { role: "status" });
  const select = () => field.setSelectionRange(0, link.length);
  field.addEventListener("click", select);
  function copy() {
    field.focus();
    select();
    // This is all that a page has over plain http.
    status.textContent = document.execCommand("copy") ? "Copied." : "Copy the selected link by hand.";
  }
  openSheet(
    "Share",
    field,
    row(h("button", { type: "button", onclick: copy }, "Copy the link")),
    status,
    h("p", reach()),
    h("p.hint", "The link itself holds what is shown, and nothing is uploaded. It holds no face-down card."),
  );
  isCopied.then((is) => is && status.replaceChildren("Copied."));
}

/** @type {(fragment: Fragment, label?: string) => HTMLElement} */
export function shareButton(fragment, label = "Share") {
  function onclick() {
    /** @type {(link: string) => void} */
    let made;
    // If making it fails, `run` says why, and the clipboard is left as it was.
    const isCopied = copyOnceMade(new Promise((resolve) => (made = resolve)));
    run(async () => {
      // With no query, where `serve`'s token goes.
      const link = `${location.origin}${location.pathname}${await fragment()}`;
      made(link);
      showLink(link, isCopied);
    });
  }
  return h("button", { type: "button", onclick }, label);
}

// What shows before Python has started: the replies made when the site was built, and the last board drawn.

import { showBoard } from "../../web/static/board.js";
import { $ } from "../../web/static/dom.js";

/** @typedef {{request: string, body: any, reply: unknown}} Known */

const KEY = "cubalibre last board";

export class FirstLook {
  /** @type {Known | undefined} */
  #last;
  #hasStoodIn = false;

  /**
   * @param {string} version
   * @param {Known[]} built
   */
  constructor(version, built) {
    this.known = built;
    // Without storage it starts from the standard board, and nothing of the user's is lost.
    try {
      const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
      if (stored.version === version) this.known = [stored, ...built];
    } catch {}
    const store = () => {
      try {
        if (this.#last) localStorage.setItem(KEY, JSON.stringify({ ...this.#last, version }));
      } catch {}
    };
    addEventListener("pagehide", store);
    document.addEventListener("visibilitychange", store);
  }

  /** @type {(request: string, body: object) => unknown} */
  replyTo(request, body) {
    const sent = JSON.stringify(body);
    const found = this.known.find((one) => one.request === request && JSON.stringify(one.body) === sent);
    return structuredClone(found?.reply);
  }

  /** @param {Known} board */
  note(board) {
    this.#last = structuredClone(board);
  }

  /** Draw something, if the page must wait for Python to know its board. A tap on it counts if it was right. */
  async standIn() {
    if (this.#hasStoodIn || $("#map").firstChild) return;
    this.#hasStoodIn = true;
    const layout = $("#board").offsetWidth < 700 ? "list" : "shores";
    const { body } = this.known.find((one) => one.request === "board" && one.body.layout === layout) ?? {};
    let hasTapped = false;
    const space = (/** @type {string} */ name) => {
      // The queue of tasks has held this tap until the real board was drawn.
      if (hasTapped || JSON.stringify(this.#last?.body) !== JSON.stringify(body)) return;
      hasTapped = true;
      $(`#map [data-space="${name}"]`).dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    };
    await showBoard(body, { space });
    $("#map svg").classList.add("stand-in");
  }
}

// Move and Flip: entering what was done to a space's pieces as it was done on the table.

import { api, catalogue } from "./api.js";
import { button, group } from "./controls.js";
import { h, svg } from "./dom.js";
import { spaceControls } from "./edit_space.js";
import { openEditor } from "./editing.js";

/**
 * @typedef {Record<string, any>} Position As in a file.
 * @typedef {{ get: () => Position, set: (position: Position) => Promise<void> }} Draft
 * @typedef {{ key: string, label: string, icon: string, carries_cash: boolean, flip: string | false }} Piece
 */

/**
 * A button for each count from 1.
 * @param {string} verb
 * @param {string} what
 * @param {number} most
 * @param {(count: number) => unknown} take
 * @param {number} [taken]
 */
function counts(verb, what, most, take, taken) {
  /** @param {number} count */
  const one = (count) =>
    button(String(count), () => take(count), {
      "aria-label": `${verb} ${count} ${what}`,
      "aria-pressed": taken === undefined ? null : String(count === taken),
    });
  const buttons = Array.from({ length: most }, (_, index) => one(index + 1));
  return h("div.verb", h("b", verb), h("div.numbers", buttons));
}

/**
 * @param {string} name
 * @param {Draft} draft
 */
export function editMoves(name, draft) {
  const { pieces, adjacent } = catalogue.spaces[name];
  /** @type {Record<string, number>} How many of each kind are picked up. */
  let hand = {};
  let done = "";

  /**
   * @param {Position} position
   * @param {(change: (position: Position) => unknown) => Promise<void>} edit
   * @param {() => void} redraw
   */
  function controls(position, edit, redraw) {
    const held = position.spaces[name] ?? {};

    /**
     * The server carries it out, so that Cash goes with its carrier as it does in a typed line.
     * @param {string} line
     */
    async function act(line) {
      await draft.set((await api("change", { position: draft.get(), changes: line })).position);
      [hand, done] = [{}, line];
      redraw();
    }

    /**
     * @param {string} what
     * @param {number} most
     */
    function picker(what, most) {
      /** @param {number} count */
      const pick = (count) => {
        if (hand[what] === count) delete hand[what];
        else hand[what] = count;
        redraw();
      };
      return counts("Move", what, most, pick, hand[what] ?? 0);
    }

    /** @param {Piece} piece */
    function kind({ key, label, icon, carries_cash: moves, flip }) {
      if (!held[key] || !(moves || flip)) return null;
      /** @param {number} count */
      const turn = (count) => act(`${name}: ${String(flip).replace("N", String(count))}`);
      const cash = held.cash?.[key];
      return [
        h(
          "div.kind",
          h("span.what", svg(icon), label),
          h("div.verbs", moves && picker(label, held[key]), flip && counts("Flip", label, held[key], turn)),
        ),
        cash && h("div.kind", h("span.what", `Cash on ${label}`), picker(`Cash on ${label}`, cash)),
      ];
    }

    /** @param {string} other */
    function destination(other) {
      // Cash comes last: it needs its carrier there.
      const picked = () => Object.entries(hand).sort(([a], [b]) => +/^Cash/.test(a) - +/^Cash/.test(b));
      const move = () =>
        act(
          `${picked()
            .map(([what, count]) => `${count} ${what}`)
            .join(", ")} ${name} -> ${other}`,
        );
      return button(other, move, {
        "aria-label": `To ${other}`,
        className: adjacent.includes(other) ? "lit" : "",
        disabled: Object.keys(hand).length === 0,
      });
    }

    const kinds = pieces.map(kind).filter(Boolean);
    const others = Object.keys(catalogue.spaces).filter((other) => other !== name);
    return [
      h(
        "div.doing",
        kinds.length > 0 && h("div.kinds", kinds),
        kinds.length > 0 && group("Move them to", h("div.destinations", others.map(destination))),
        h("p.did", { role: "status" }, done && `Entered: ${done.replace(" -> ", " → ")}`),
      ),
      h("h3", "Place, remove or shift: tap what it holds now"),
      spaceControls(name, position, edit),
    ];
  }

  openEditor(name, draft, controls);
}

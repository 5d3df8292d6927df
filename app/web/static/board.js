// The board: cards and tracks, the map, and what is in play.

import { api, catalogue } from "./api.js";
import { button, once } from "./controls.js";
import { $, chip, fill, h, list, svg } from "./dom.js";
import { openSheet } from "./frame.js";
import { run } from "./tasks.js";

let shown = null;

/** The layout whose text is nearest to its natural size in the room that there is. */
function fittingLayout() {
  const width = $("#board").offsetWidth;
  return width < 620 ? "tall" : width < 1300 ? "compact" : "wide";
}

new ResizeObserver(() => {
  if (shown && shown.layout !== fittingLayout()) run(() => showBoard(shown.scene, shown.taps));
}).observe($("#board"));

/**
 * Draw a scene, or throw if its position is impossible. `taps.space(name)` and `taps.tracks()` say what
 * tapping does. Returns what the server made of it.
 */
export async function showBoard(scene, taps = {}) {
  const layout = fittingLayout();
  const board = await api("board", { ...scene, layout });
  shown = { scene, taps, layout };
  fill(
    $("#strip"),
    cards(board, taps),
    board.standings.map((standing) => faction(standing, taps)),
  );
  fill($("#map"), map(board, taps));
  fill($("#notes"), list(board.notes), legend());
  return board;
}

export const boardPicture = () => api("picture", shown.scene);

/** Bring the first lit or changed space into view, unless one is in view already. */
export function revealSpaces() {
  const lit = $("#map [data-highlight]") ? "[data-highlight]" : "[data-changed]";
  const spaces = [...$("#map").querySelectorAll(lit)];
  const frame = $("#board").getBoundingClientRect();
  const inView = (box) => box.top >= frame.top && box.bottom <= frame.bottom;
  if (!spaces.some((space) => inView(space.getBoundingClientRect()))) {
    spaces[0]?.scrollIntoView({ block: "center" });
  }
}

function map(board, taps) {
  const picture = svg(board.svg);
  for (const space of taps.space ? picture.querySelectorAll(".space") : []) {
    const act = () => taps.space(space.dataset.space);
    space.dataset.key = space.dataset.space;
    space.setAttribute("tabindex", "0");
    space.setAttribute("role", "button");
    space.addEventListener("click", taps.areMoves ? once(act) : () => run(act));
    space.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!event.repeat) run(act);
    });
  }
  return picture;
}

function cards({ position, tracks }, taps) {
  const card = (title, name) => {
    const facts = catalogue.cards[name];
    const content = [
      h("span.name", h("small", title), " ", facts?.label ?? "No card"),
      h("span.order", facts?.order.map(chip)),
    ];
    const read = () => openSheet(facts.label, cardSides(name));
    const attributes = {
      className: "card",
      "data-key": title,
      disabled: !taps.tracks && !facts?.order.length,
    };
    return button(content, taps.tracks ?? read, attributes);
  };
  const others = h(
    "p.tracks",
    tracks.split(", ").map((track) => h("span", track)),
  );
  return h("div.cards", card("Now", position.card), card("Next", position.next_card), others);
}

/** What each side of a card does, in our own words. */
export function cardSides(name) {
  const sides = Object.entries(catalogue.cards[name]?.sides ?? {});
  return sides.map(([side, words]) => h(`p.side.${side}`, h("b", side), " ", words));
}

function faction(standing, taps) {
  const { faction: name, margin } = standing;
  const victory = h(
    standing.at_victory ? "span.figure.winning" : "span.figure",
    h("b", `${margin < 0 ? "−" : "+"}${Math.abs(margin)}`),
    standing.at_victory ? " victory" : " margin",
  );
  const content = [
    h("span.band", h("span.who", h("b", name), ` ${standing.seat}`), h("b", standing.eligibility)),
    h("span", h("span.figure", h("b", standing.resources), " Resources"), victory),
    h("span.total", standing.total),
  ];
  const attributes = {
    className: "standing",
    "data-faction": name,
    "data-key": `${name} tracks`,
    "data-turn": standing.eligibility,
  };
  return taps.tracks ? button(content, taps.tracks, attributes) : h("div", attributes, content);
}

function legend() {
  const keys = Object.entries(catalogue.legend).map(([words, icon]) => h("li", svg(icon), words));
  return h("ul.legend", { "aria-label": "Legend" }, keys);
}

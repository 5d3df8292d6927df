// The board: cards and tracks, the map, and what is in play.

import { api, catalogue } from "./api.js";
import { button, once, toggle } from "./controls.js";
import { $, chip, fill, h, list, svg } from "./dom.js";
import { lookUp, lookUpRow } from "./looking_up.js";
import { run } from "./tasks.js";

let shown = null;

/** A phone has no room for the tiles along the shores. */
const fittingLayout = () => ($("#board").offsetWidth < 700 ? "list" : "shores");

new ResizeObserver(() => {
  if (shown && shown.layout !== fittingLayout()) run(() => redraw(shown.alone));
}).observe($("#board"));

/**
 * Draw a scene, or throw if its position is impossible. `taps.space(name)` and `taps.tracks()` say what
 * tapping does. Returns what the server made of it.
 */
export async function showBoard(scene, taps = {}) {
  const layout = fittingLayout();
  const board = await api("board", { ...scene, layout });
  shown = { scene, taps };
  fill(
    $("#strip"),
    cards(board, taps),
    board.standings.map((standing) => faction(standing, taps)),
  );
  showMap(board, layout, null);
  fill($("#notes"), list(board.notes), lookUpRow(board.position), legend());
  return board;
}

async function redraw(alone) {
  const layout = fittingLayout();
  showMap(await api("board", { ...shown.scene, layout, alone: alone?.spaces }), layout, alone);
}

/** `alone` is the line whose spaces are all that the map shows, if there is one. */
function showMap(board, layout, alone) {
  shown = { ...shown, layout, alone };
  for (const line of document.querySelectorAll(".on-map")) line.ariaPressed = line.textContent === alone?.text;
  fill($("#map"), alone && button("Show all", () => redraw(null)), map(board, shown.taps, layout));
}

/** A line of a list of changes, as a button that shows it alone. `spaces` has a move's origin first. */
export function lineOnMap(text, spaces) {
  async function choose() {
    await redraw(shown.alone?.text === text ? null : { text, spaces });
    reveal(spaces.map(tileOf));
  }
  return toggle(text, shown?.alone?.text === text, choose, { className: "on-map" });
}

export const boardPicture = () => api("picture", shown.scene);

const tileOf = (name) => $(`#map [data-space="${name}"]`);

/** Bring the island into view, and if there is room for only part of it, these tiles. */
function reveal(tiles) {
  $("#map").scrollIntoView({ block: shown.layout === "list" ? "start" : "nearest" });
  if (shown.layout !== "list") for (const tile of tiles) tile.scrollIntoView({ block: "nearest" });
}

/** Bring a lit space into view, unless one is in view already; or else what has changed. */
export function revealSpaces() {
  const [lit, changed] = ["highlight", "changed"].map((mark) => [...$("#map").querySelectorAll(`[data-${mark}]`)]);
  const frame = $("#board").getBoundingClientRect();
  const inView = (box) => box.top >= frame.top && box.bottom <= frame.bottom;
  if (!lit.length && changed.length) reveal(changed.reverse());
  else if (!lit.some((tile) => inView(tile.getBoundingClientRect()))) lit[0]?.scrollIntoView({ block: "nearest" });
}

function map(board, taps, layout) {
  const picture = svg(board.svg);
  const onTap = (name) => {
    const act = () => taps.space(name);
    return taps.areMoves ? once(act) : () => run(act);
  };
  for (const space of taps.space ? picture.querySelectorAll(".space") : []) {
    const name = space.dataset.space;
    space.dataset.key = name;
    space.setAttribute("tabindex", "0");
    space.setAttribute("role", "button");
    space.addEventListener("click", onTap(name));
    space.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!event.repeat) run(() => taps.space(name));
    });
  }
  for (const place of picture.querySelectorAll("[data-place]")) {
    const name = place.dataset.place;
    // A phone's island is too small to be sure of a finger, so it only leads to the tile.
    const lead = () => tileOf(name).scrollIntoView({ block: "center" });
    if (layout === "list" || taps.space) place.onclick = layout === "list" ? lead : onTap(name);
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
    const read = () => lookUp("card", name);
    const attributes = {
      className: "card",
      "data-key": title,
      disabled: !taps.tracks && !facts?.order.length,
    };
    return button(content, taps.tracks ?? read, attributes);
  };
  const others = h(
    "p.tracks",
    tracks.map((track) => h("span", track)),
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
    standing.goals.map((goal) => h("span.total", goal.replace(" short", "\u00a0short"))),
    standing.margin_source && h("span.total", `The margin is ${standing.margin_source}`),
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

// The controls for one space. Any number is one tap away.

import { catalogue } from "./api.js";
import { button, toggle } from "./controls.js";
import { h, svg } from "./dom.js";

const ROW = 7; // the highest number shown, until there are more
const MARKERS = 2;

const icons = new Map(); // parsed once, since a whole board has hundreds

function picture(icon) {
  if (!icons.has(icon)) icons.set(icon, svg(icon));
  return icons.get(icon).cloneNode(true);
}

/** A button for each likely number, and + for more. `put` is given a function from the old number. */
function numbers(label, title, value, most, put, isOpen = most > ROW) {
  const last = Math.max(value, Math.min(most, ROW));
  const shown = [...Array(last + 1).keys()].filter((count) => count === 0 || count > last - ROW);
  const one = (count) =>
    toggle(String(count), count === value, () => put(() => count), { "aria-label": `${count} ${label}` });
  const more = button("+", () => put((old) => old + 1), { "aria-label": `More ${label}` });
  return h(
    most > 3 ? "div.count.long" : "div.count",
    { "data-some": value > 0 ? "" : null },
    h("span.what", title),
    h("div.numbers", shown.map(one), isOpen && more),
  );
}

export function spaceControls(name, position, edit) {
  const facts = catalogue.spaces[name];
  const held = position.spaces[name] ?? {};
  const change = (alter) => edit((changed) => alter((changed.spaces[name] ??= {})));

  const level = (label) =>
    toggle(label, label === (held.support ?? facts.empty_level), () => change((s) => (s.support = label)));
  const pieces = ({ key, label, short, icon, most }) =>
    numbers(label, [picture(icon), short], held[key] ?? 0, most, (next) =>
      change((space) => {
        space[key] = next(space[key] ?? 0);
        if (!space[key]) delete space.cash?.[key];
      }),
    );
  const cash = ({ key, label, icon }) => {
    const put = (next) => change((s) => (s.cash = { ...s.cash, [key]: next(s.cash?.[key] ?? 0) }));
    return numbers(`Cash on ${label}`, [picture(icon), "Cash"], held.cash?.[key] ?? 0, MARKERS, put, true);
  };
  const terror = (next) => change((space) => (space.terror = next(space.terror ?? 0)));
  const forces = (faction) =>
    h(
      "div.forces",
      { "data-faction": faction },
      h("b.owner", faction),
      facts.pieces.filter((piece) => piece.faction === faction).map(pieces),
    );
  return h(
    "div.holdings",
    facts.levels.length > 0 &&
      h("div.levels", { role: "group", ariaLabel: "Support" }, facts.levels.map(level)),
    h("div.columns", catalogue.factions.map(forces)),
    h(
      "div.markers",
      button("Empty it", () => edit((changed) => delete changed.spaces[name])),
      facts.marker === "terror"
        ? numbers("Terror", "Terror", held.terror ?? 0, MARKERS, terror, true)
        : toggle("Sabotage", held.sabotage, () => change((space) => (space.sabotage = !space.sabotage))),
      facts.pieces.filter((piece) => piece.carries_cash && held[piece.key]).map(cash),
    ),
  );
}

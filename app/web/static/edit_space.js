// The editor for one space.

import { catalogue } from "./api.js";
import { button, group, row, stepper, toggle } from "./controls.js";
import { h, svg } from "./dom.js";
import { counter, openEditor } from "./editing.js";

export function editSpace(name, draft) {
  const facts = catalogue.spaces[name];
  const spaceIn = (position) => (position.spaces[name] ??= {});
  const cashIn = (position) => (spaceIn(position).cash ??= {});

  openEditor(name, draft, (position, edit) => {
    const held = position.spaces[name] ?? {};
    const put = (key, value) => () => edit((changed) => (spaceIn(changed)[key] = value));
    const level = (label) =>
      toggle(label, label === (held.support ?? facts.empty_level), put("support", label));
    const pieces = ({ key, label, icon }) =>
      stepper(label, held[key] ?? 0, counter(edit, spaceIn, key), svg(icon));
    const cash = ({ key, label }) =>
      stepper(`Cash on ${label}`, held.cash?.[key] ?? 0, counter(edit, cashIn, key));
    const marker =
      facts.marker === "terror"
        ? stepper("Terror", held.terror ?? 0, counter(edit, spaceIn, "terror"))
        : toggle("Sabotage", held.sabotage, put("sabotage", !held.sabotage));
    const carriers = facts.pieces.filter((piece) => piece.carries_cash && held[piece.key]);
    return [
      facts.levels.length > 0 &&
        h("div.levels", { role: "group", ariaLabel: "Support" }, facts.levels.map(level)),
      h(
        "div.columns",
        catalogue.factions.map((faction) =>
          h(
            "div.forces",
            { "data-faction": faction },
            facts.pieces.filter((p) => p.faction === faction).map(pieces),
          ),
        ),
      ),
      group("Markers", h("div.columns", marker, carriers.map(cash))),
      row(button("Empty this space", () => edit((changed) => delete changed.spaces[name]))),
    ];
  });
}

// The editors for all that is not on the map: cards, turn order, tracks and rulings.

import { catalogue } from "./api.js";
import { button, group, row, select, stepper, toggle } from "./controls.js";
import { h } from "./dom.js";
import { flipped, openEditor } from "./editing.js";
import { cardOptions } from "./looking_up.js";

const same = (names) => names.map((name) => [name, name]);

/** A list that sets one key of a position. Picking `none` takes the key out. */
function picker(position, edit, key, label, options, none) {
  const set = (value) => edit((changed) => (value ? (changed[key] = value) : delete changed[key]));
  return select(label, none ? [["", none], ...options] : options, position[key] ?? "", set);
}

/** The two cards, who acts, and what the 1st Eligible did. */
export function turnPickers(position, edit) {
  const deeds = Object.entries({ event: "Event", op: "Op only", "op+special": "Op + Special" });
  // A card without a Faction order is nobody's turn.
  const dealing = (change) =>
    edit((changed) => {
      change(changed);
      if (catalogue.cards[changed.card]?.order.length !== 0) return;
      for (const key of ["to_act", "first_eligible", "first_eligible_did", "passed"]) delete changed[key];
    });
  const naming = (change) =>
    edit((changed) => {
      change(changed);
      if (!changed.first_eligible_did) delete changed.first_eligible;
    });
  return h(
    "div.pickers",
    picker(position, dealing, "card", "Card", cardOptions(), "No card"),
    picker(position, edit, "next_card", "Next card", cardOptions(), "Not known"),
    picker(position, edit, "to_act", "To act", same(catalogue.factions), "By the card's order"),
    picker(position, naming, "first_eligible_did", "1st Eligible took", deeds, "Nothing yet"),
  );
}

const ENDINGS = Object.entries({ check: "Over, at a victory check", final: "Over, after the last card" });

const flag = (position, edit, key, label) =>
  toggle(label, position[key], () => edit((changed) => (changed[key] = !changed[key])));

const afterPropaganda = (position, edit) =>
  flag(position, edit, "previous_was_propaganda", "The card before was Propaganda");

const ending = (position, edit) => picker(position, edit, "game_over", "The game is", ENDINGS, "Going on");

/** What an earlier turn left behind, which would change the answer unseen. */
export const leftOver = (position, edit) =>
  h(
    "div.row.left-over",
    position.previous_was_propaganda && afterPropaganda(position, edit),
    position.game_over && ending(position, edit),
  );

function playedCards(position, edit) {
  const played = position.played_cards ?? [];
  const add = (name) => edit((changed) => (changed.played_cards = [...(changed.played_cards ?? []), name]));
  const one = (name, index) =>
    button(`${name} ×`, () => edit((changed) => changed.played_cards.splice(index, 1)), {
      "aria-label": `Take back ${name}`,
    });
  return group(
    "Cards played before",
    select("Add a card played", [["", "Choose a card"], ...cardOptions()], "", add),
    row(played.map(one)),
  );
}

function pairs(position, edit) {
  const one = (pair) =>
    toggle(pair.join(" and "), position.paired?.includes(pair[0]), () =>
      edit((changed) => {
        changed.paired = pair.reduce(flipped, changed.paired ?? []);
        changed.players = [...new Set([...(changed.players ?? []), ...changed.paired])];
      }),
    );
  return group("One person runs both", row(catalogue.pairs.map(one)));
}

function available(counts, edit) {
  const one = ([key, label]) =>
    stepper(`Available ${label}`, counts()[key], (next) =>
      edit((changed) => (changed.available = { ...changed.available, [key]: next(counts()[key]) })),
    );
  return group("For a board only partly given", h("div.columns", Object.entries(catalogue.pools).map(one)));
}

/** With `isTurn`, only what a turn can change is offered. */
export function editTracks(draft, isTurn = false) {
  openEditor(isTurn ? "Tracks" : "Cards and tracks", draft, (position, edit) => {
    const number = (label, key, holder = (whole) => whole) =>
      stepper(label, holder(position)[key] ?? 0, (next) =>
        edit((changed) => (holder(changed)[key] = Math.max(0, next(holder(changed)[key] ?? 0)))),
      );
    const resources = (name) => number(`${name} Resources`, name, (whole) => whole.resources);
    const several = (title, key, names) => {
      const flip = (name) => () =>
        edit((changed) => {
          changed[key] = flipped(changed[key], name);
          const pair = key === "players" ? catalogue.pairs.find((two) => two.includes(name)) : [];
          changed.paired = changed.paired?.filter((one) => !pair.includes(one));
        });
      const one = (name) =>
        toggle(name, position[key]?.includes(name), flip(name), { "data-key": key + name });
      return group(title, row(names.map(one)));
    };
    return [
      !isTurn && turnPickers(position, edit),
      h(
        "div.columns",
        catalogue.factions.map(resources),
        number("Aid", "aid"),
        !isTurn && number("Propaganda played", "propaganda_played"),
      ),
      picker(position, edit, "us_alliance", "US Alliance", same(catalogue.alliances)),
      !isTurn && [
        several("Run by people", "players", catalogue.factions),
        pairs(position, edit),
        several("Ineligible", "ineligible", catalogue.factions),
        several("Passed on this card", "passed", catalogue.factions),
        picker(
          position,
          edit,
          "first_eligible",
          "Has acted on this card",
          same(catalogue.factions),
          "Not given",
        ),
      ],
      several("Ineligible through the next card", "ineligible_next", catalogue.factions),
      several("Staying Eligible for the next card", "eligible_next", catalogue.factions),
      several("Capabilities", "capabilities", catalogue.capabilities),
      several("Momentum", "momentum", catalogue.momentum),
      !isTurn && [
        row(afterPropaganda(position, edit), flag(position, edit, "sudden_propaganda", "Sudden Propaganda")),
        ending(position, edit),
        playedCards(position, edit),
        available(() => draft.available, edit),
      ],
    ];
  });
}

export function withReading(position, name, reading) {
  const rulings = { ...position.rulings, [name]: reading };
  if (catalogue.rulings.find((ruling) => ruling.name === name).default === reading) delete rulings[name];
  return { ...position, rulings };
}

export function editRulings(draft) {
  openEditor("Rulings", draft, (position, edit) => [
    h("p.hint", "The printed rules leave these points open. The first reading of each is the default."),
    catalogue.rulings.map(({ name, readings, evidence, default: usual }) => {
      const take = (reading) => () =>
        edit((changed) => Object.assign(changed, withReading(changed, name, reading)));
      const one = ([reading, words]) =>
        toggle([h("b", reading), " ", words], reading === (position.rulings?.[name] ?? usual), take(reading));
      return group(
        name,
        h("div.stack", Object.entries(readings).map(one)),
        h("p.hint", `Evidence: ${evidence}`),
      );
    }),
  ]);
}

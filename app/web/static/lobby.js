// Choosing a saved game, or starting one.

import { api, catalogue } from "./api.js";
import { showBoard } from "./board.js";
import { group, moveButton, row } from "./controls.js";
import { desk } from "./desk.js";
import { h } from "./dom.js";
import { enlargePanel, showPanel } from "./frame.js";

const OPTIONS = {
  "At the table": {
    real_deck: "I name each card from the real deck",
    real_dice: "I roll the dice",
    real_ties: "I settle the bots' ties",
  },
  "Optional rules": {
    short: "Short game",
    sudden_propaganda: "Sudden Propaganda",
    variable_deployment: "Variable deployment",
  },
};
const PAIRS = [
  ["26July", "DR"],
  ["Govt", "Syndicate"],
];

export const gameLink = (name) => `#play/${encodeURIComponent(name)}`;

export async function showLobby() {
  const names = await api("games");
  await showBoard({ position: catalogue.standard });
  showPanel(
    names.length > 0 && [
      h("h2", "Saved games"),
      h(
        "div.stack",
        names.map((name) => h("a.button", { href: gameLink(name) }, name)),
      ),
    ],
    h("h2", "New game"),
    newGame(names),
  );
  enlargePanel(true);
}

function newGame(taken) {
  let number = 1;
  while (taken.includes(`Game ${number}`)) number += 1;
  const tick = (label, attributes) => h("label.tick", h("input", { type: "checkbox", ...attributes }), label);
  const seat = (faction, index) => tick(faction, { name: "players", value: faction, checked: index === 1 });
  const pair = (factions, index) => tick(factions.join(" and "), { name: "paired", value: index });
  const ticks = (options) => Object.entries(options).map(([name, label]) => tick(label, { name }));

  async function start() {
    const given = new FormData(form);
    const flags = Object.values(OPTIONS).flatMap(Object.keys);
    const paired = given.getAll("paired").flatMap((index) => PAIRS[index]);
    const game = await api("game/new", {
      name: given.get("name").trim(),
      players: [...new Set([...given.getAll("players"), ...paired])],
      paired,
      start: given.has("start") ? desk.position : null,
      ...Object.fromEntries(flags.map((flag) => [flag, given.has(flag)])),
    });
    location.hash = gameLink(game.name);
  }

  const form = h(
    "form.new-game",
    { onsubmit: (event) => event.preventDefault() },
    h(
      "div.lead",
      h(
        "label.field",
        h("span", "Name"),
        h("input", { type: "text", name: "name", value: `Game ${number}` }),
      ),
      moveButton("Start the game", start, { type: "submit", className: "primary" }),
    ),
    group("Run by people (bots run the rest)", row(catalogue.factions.map(seat))),
    group("One person runs both", row(PAIRS.map(pair))),
    Object.entries(OPTIONS).map(([title, options]) => group(title, ticks(options))),
    group("Set-up", tick("Start from the position in Ask", { name: "start" })),
  );
  return form;
}

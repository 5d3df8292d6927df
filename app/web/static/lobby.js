// Choosing a saved game, or starting one.

import { api, catalogue } from "./api.js";
import { showBoard } from "./board.js";
import { button, fold, group, moveButton, question, row } from "./controls.js";
import { desk, remember } from "./desk.js";
import { $, h } from "./dom.js";
import { downloadGame, fileField, sendFile } from "./files.js";
import { closeSheet, enlargePanel, openSheet, showPanel } from "./frame.js";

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

export const gameLink = (name) => `#play/${encodeURIComponent(name)}`;

async function manage(request, body, gone) {
  await api(`game/${request}`, body);
  if (desk.game === body.name) remember({ game: body.to ?? null });
  closeSheet();
  await showLobby(gone);
}

async function upload(file) {
  location.hash = gameLink((await sendFile("game/upload", file)).name);
}

function savedGame(name) {
  const rename = () => {
    openSheet(
      `Rename ${name}`,
      question("Rename", "A new name", (to) => manage("rename", { name, to: to.trim() })),
    );
    Object.assign($("#sheet input"), { value: name }).select();
  };
  return h(
    "div.saved",
    h("a.button", { href: gameLink(name) }, name),
    button("Rename", rename, { "aria-label": `Rename ${name}` }),
    moveButton("Delete", () => manage("delete", { name }, name), { "aria-label": `Delete ${name}` }),
  );
}

/** `gone` is the game that has just been deleted. */
export async function showLobby(gone) {
  const [names, deleted] = await Promise.all([api("games"), api("games/deleted")]);
  const restore = (label, name) => moveButton(label, () => manage("restore", { name }));
  await showBoard({ position: catalogue.standard });
  showPanel(
    gone && h("div.lead.doubt", h("p", `${gone} is deleted.`), restore("Undo", gone)),
    names.length > 0 && [h("h2", "Saved games"), h("div.stack", names.map(savedGame))],
    deleted.length > 0 && fold("Deleted games", () => deleted.map((name) => restore(`Restore ${name}`, name))),
    h("h2", "New game"),
    newGame(names),
    h("h2", "Save files"),
    group("Go on with a game from a file", fileField("Save file", upload)),
    names.length > 0 &&
      fold("Download a game", () => names.map((name) => button(`Download ${name}`, () => downloadGame(name)))),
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
    const paired = given.getAll("paired").flatMap((index) => catalogue.pairs[index]);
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
    group("One person runs both", row(catalogue.pairs.map(pair))),
    Object.entries(OPTIONS).map(([title, options]) => group(title, ticks(options))),
    group("Set-up", tick("Start from the position in Ask", { name: "start" })),
  );
  return form;
}

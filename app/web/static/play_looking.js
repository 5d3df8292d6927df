// In Play: looking back, looking ahead, and downloads.

import { catalogue } from "./api.js";
import { boardPicture, showBoard } from "./board.js";
import { button, fold, moveButton, primary, row, select } from "./controls.js";
import { h, list, pretty } from "./dom.js";
import { download } from "./files.js";
import { closeSheet, openSheet, showPanel } from "./frame.js";
import { showAmend } from "./play_amending.js";
import { reasoningFold } from "./reasoning.js";
import { shareButton } from "./share.js";
import { account, heading, whyNot } from "./turn.js";

export const whyNotOf = (game, { number }) =>
  whyNot((request, body) => game.ask(request, { number, ...body }), {
    share: (wish) => game.ask("link", { number, why_not: wish }),
  });

export const shareTurn = (game, { number }) => shareButton(() => game.ask("link", { number }), "Share this turn");

export const reasoningOf = (game, { steps, number }) =>
  reasoningFold(steps, (request) => game.ask(request, { number }));

/** `about` is a space or a Faction. */
export async function openHistory(game, about = "") {
  const line = ({ number, card, summary, undone, changes = [], can_amend: canAmend, passed_over: passedOver }) => [
    !about && passedOver.reverse().map((words) => h("p.hint", words)),
    button(
      [
        h("small", [number, card, undone && "taken back"].filter(Boolean).join(" · ")),
        pretty(summary),
        changes.map((change) => h("small", pretty(change))),
      ],
      () => showEntry(game, number, canAmend),
      { className: undone ? "entry undone" : "entry" },
    ),
  ];
  const entries = (await game.ask("history", { about })).reverse();
  const names = [...catalogue.factions, ...Object.keys(catalogue.spaces)];
  const choices = [["", "Everything"], ...names.map((name) => [name, name])];
  openSheet(
    "History",
    select("Show what touched", choices, about, (name) => openHistory(game, name)),
    entries.length ? h("div.stack", entries.map(line)) : h("p.hint", `Nothing has touched ${about} yet.`),
  );
}

async function showEntry(game, number, canAmend) {
  const entry = await game.ask("entry", { number });
  const why = entry.by_bot && whyNotOf(game, entry);
  await showBoard(entry.scene, { space: why && why.space });
  closeSheet();
  showPanel(
    h(
      "div.lead",
      heading(pretty(entry.title), entry.faction),
      primary("Back to the game", () => game.show()),
    ),
    account(entry),
    why && why.field,
    reasoningOf(game, entry),
    row(
      button("History", () => openHistory(game)),
      entry.by_bot && shareTurn(game, entry),
      canAmend && button("Amend", () => showAmend(game, number)),
      moveButton("Play on from after this", () => game.change("step", { to: number })),
    ),
  );
}

export async function openPreview(game) {
  const hint = (note) => h("p.hint", note);
  const play = ({ title, ways, lines }) =>
    fold(title, () => [ways && hint(ways), list(lines.length ? lines : ["Nothing on the table changes."])]);
  const reply = ({ title, plays, notes }) => [h("p", `${title}:`), plays.map(play), notes.map(hint)];
  const one = ({ title, notes, replies }) => h("section", h("h3", title), notes.map(hint), replies.map(reply));
  const previews = await game.ask("preview");
  openSheet("Preview", previews.map(one), hint("No face-down card is used, nor any die or tie to come."));
}

export function openExports(game) {
  const offer = (label, fetched) => button(label, async () => download(await fetched()));
  openSheet(
    "Download",
    h(
      "div.stack",
      offer("The saved game", () => game.ask("download")),
      offer("The position", () => game.ask("export", { what: "position" })),
      offer("The record of the game", () => game.ask("export", { what: "record" })),
      offer("The map", boardPicture),
    ),
  );
}

// Hint: a player's best turns, each on the map and in the table's verbs.

import { api, hasServer } from "./api.js";
import { lineOnMap, revealSpaces, showBoard } from "./board.js";
import { button, commit, primary, row, toggle } from "./controls.js";
import { carryOn, desk } from "./desk.js";
import { $, h } from "./dom.js";
import { showPanel } from "./frame.js";
import { todoList } from "./todo.js";
import { diceSection, heading } from "./turn.js";

/**
 * @typedef {object} Candidate
 * @property {string} title
 * @property {string} chance_words
 * @property {string} reason
 * @property {string[]} notes
 * @property {{question: string, chosen: string}[]} dice
 * @property {import("./todo.js").Section[]} table
 * @property {object} scene
 * @property {object} after
 * @property {number[]} plan
 *
 * @typedef {{faction: string, question?: string, scale: string, notes: string[], candidates: Candidate[]}} Advice
 *
 * @typedef {object} Source Where a hint is asked, with the buttons that take a turn and that leave.
 * @property {(effort: string) => Promise<Advice>} ask
 * @property {(one: Candidate) => HTMLElement} take
 * @property {() => HTMLElement} leave
 */

/** @type {Record<string, string | undefined>} */
const LONGER = { quick: "normal", normal: "deep" };

/**
 * Say what is being waited for. The site has a progress bar of its own.
 * @template T
 * @param {string} words
 * @param {Promise<T>} reply
 */
export async function waitingFor(words, reply) {
  const notice = h("p.doubt.waiting", { role: "status" }, words);
  if (hasServer()) $("#side").append(notice);
  try {
    return await reply;
  } finally {
    notice.remove();
  }
}

/**
 * Its lines have no boxes, for nothing is to be moved until the turn is taken.
 * @param {Candidate} one
 */
export function candidateView({ notes, dice, table }) {
  /** @param {import("./todo.js").Line} line */
  const view = ({ text, spaces }) =>
    spaces.length ? h("div.todo.placed.advised", lineOnMap(text, spaces)) : h("p.todo", text);
  const parts = table.map((part) => ({ ...part, title: part.title || "It would change" }));
  return [
    notes.map((note) => h("p.doubt", note)),
    diceSection(dice, "Dice, as shown"),
    table.length === 0 && h("p.todo", "Nothing on the table changes."),
    todoList(parts, { view }),
  ];
}

/** @param {Candidate} one */
export const candidateWords = (one) => [h("b", one.title), h("b", one.chance_words), h("small", one.reason)];

/**
 * @param {Source} source
 * @param {string} [effort]
 */
async function showHint(source, effort = "quick") {
  const advice = await waitingFor("Thinking…", source.ask(effort));
  const longer = LONGER[effort];

  /** @param {Candidate} chosen */
  async function show(chosen) {
    await showBoard(chosen.scene);
    /** @param {Candidate} one */
    const offer = (one) =>
      toggle(candidateWords(one), one === chosen, () => show(one), { className: "advice" });
    showPanel(
      h("div.lead", heading(`Hint for ${advice.faction}`, advice.faction), source.leave()),
      advice.notes.map((note) => h("p.doubt", note)),
      advice.question && h("h3", advice.question),
      h("div.stack", advice.candidates.map(offer)),
      row(source.take(chosen), longer && button("Think longer", () => showHint(source, longer))),
      candidateView(chosen),
      h("p.hint", advice.scale),
    );
    revealSpaces();
  }

  await show(advice.candidates[0]);
}

/** @param {import("./play_amending.js").Game} game */
export const hintButton = (game) =>
  button("Hint", () =>
    showHint({
      ask: (effort) => game.ask("hint", { effort }),
      take: ({ plan }) => commit("Play this", () => game.change("follow", { plan })),
      leave: () => button("Back to the game", () => game.show()),
    }),
  );

/**
 * For the position in Ask.
 * @param {() => unknown} edit
 */
export function showDeskHint(edit) {
  const { position } = desk;
  return showHint({
    ask: (effort) => api("hint", { position, effort }),
    take: (one) => primary("Carry on from here", () => carryOn(one.after, edit)),
    leave: () => button("Edit", edit),
  });
}

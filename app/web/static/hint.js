// Hint: a player's best turns, each on the map and in the table's verbs.

import { api, hasServer } from "./api.js";
import { lineOnMap, revealSpaces, showBoard } from "./board.js";
import { button, moveButton, row, toggle } from "./controls.js";
import { desk, remember } from "./desk.js";
import { $, h, section } from "./dom.js";
import { showPanel } from "./frame.js";
import { heading } from "./turn.js";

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
  const act = ({ text, spaces }) =>
    spaces.length ? h("div.todo.placed.advised", lineOnMap(text, spaces)) : h("p.todo", text);
  return [
    notes.map((note) => h("p.doubt", note)),
    section(
      "Dice, as shown",
      dice.map(({ question, chosen }) => `${question}: ${chosen}`),
    ),
    table.length === 0 && h("p.todo", "Nothing on the table changes."),
    table.map((part) =>
      h(
        "section.part",
        h("h3", part.title || "It would change"),
        part.notes.map((note) => h("p.hint", note)),
        h("div.todos", part.lines.map(act)),
      ),
    ),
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
      take: ({ plan }) =>
        moveButton("Play this", () => game.change("follow", { plan }), { className: "primary" }),
      leave: () => button("Back to the game", () => game.show()),
    }),
  );

/**
 * For the position in Ask.
 * @param {() => unknown} edit
 */
export function showDeskHint(edit) {
  const { position } = desk;
  /** @param {Candidate} one */
  const carryOn = ({ after }) => {
    remember({ position: after, changes: "", assumed: [], draw: null });
    return edit();
  };
  return showHint({
    ask: (effort) => api("hint", { position, effort }),
    take: (one) => button("Carry on from here", () => carryOn(one), { className: "primary" }),
    leave: () => button("Edit", edit),
  });
}

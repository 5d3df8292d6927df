// In Play: giving an earlier entry anew, by its answers or by the board that it left.

import { catalogue } from "./api.js";
import { showBoard } from "./board.js";
import { button, group, moveButton, primary, row } from "./controls.js";
import { h, pretty, section } from "./dom.js";
import { entering, verdictView } from "./entering.js";
import { showPanel } from "./frame.js";
import { heading } from "./turn.js";

/**
 * @typedef {object} Game
 * @property {(request: string, body: object) => Promise<any>} ask
 * @property {(request: string, body: object) => Promise<void>} change
 * @property {() => Promise<void>} show
 *
 * @typedef {{label: string, space: string | null}} Option
 *
 * @typedef {object} Trial An entry as far as it has been played anew.
 * @property {string} kind
 * @property {{to_act?: string}} position
 * @property {string} typed
 * @property {{kind: string, prompt: string, faction: string | null, options: Option[]} | null} question
 * @property {string | null} title
 * @property {string[]} changes
 * @property {object} scene
 */

const LATER = "The later cards, dice and answers are then played again. Undo returns to the game as it is.";

/** @param {Game} game */
const cancel = (game) => button("Cancel", () => game.show());

/** @type {(game: Game, label: string, body: object, className?: string) => HTMLElement} */
const commit = (game, label, body, className = "primary") =>
  moveButton(label, () => game.change("amend", body), { className });

/**
 * @param {Game} game
 * @param {number} number
 * @param {number[]} answers
 * @returns {Promise<void>}
 */
export async function showAmend(game, number, answers = []) {
  /** @type {Trial} */
  const trial = await game.ask("retry", { number, answers });
  if (["start", "adjustment"].includes(trial.kind)) return showChanges(game, number, trial);
  const { question, title } = trial;
  const options = question?.options ?? [];
  /** @param {number} option */
  const take = (option) => showAmend(game, number, [...answers, option]);
  /** @param {string} name */
  const tap = (name) => {
    const here = [...options.keys()].filter((index) => options[index].space === name);
    return here.length === 1 && take(here[0]);
  };
  const offered = options.map(({ label, space }, option) =>
    moveButton(question?.kind === "card" ? catalogue.cards[label].label : pretty(label), () => take(option), {
      className: space ? "lit" : "",
    }),
  );
  await showBoard(trial.scene, { space: tap, areMoves: true });
  showPanel(
    h("div.lead", h("h2", `Amend entry ${number}`), title && commit(game, "Amend", { number, answers })),
    question
      ? [
          heading(`${question.kind === "die" ? "Roll a die for " : ""}${question.prompt}`, question.faction),
          h(`div.options.${question.kind}`, offered),
        ]
      : section(pretty(title ?? ""), trial.changes.length ? trial.changes : ["No piece or track changes."]),
    h("p.hint", LATER),
    row(
      button("Back", () => showAmend(game, number, answers.slice(0, -1)), { disabled: !answers.length }),
      ["turn", "gift"].includes(trial.kind) &&
        button("Enter by hand", () => showChanges(game, number, trial)),
      cancel(game),
    ),
  );
}

/**
 * The board starts as the entry left it.
 * @param {Game} game
 * @param {number} number
 * @param {Trial} trial
 */
async function showChanges(game, number, trial) {
  const isTurn = trial.kind === "turn";
  const board = entering(trial.position, { text: trial.typed, isTurn });
  const save = async () => game.change("amend", { number, position: await board.current() });

  async function edit() {
    await board.show();
    const hint = h("p.hint", `Make the board as this entry should have left it. ${LATER}`);
    showPanel(
      h(
        "div.lead",
        h("div", h("h2", `Amend entry ${number}`), hint),
        isTurn ? primary("Check it", judge) : primary("Amend", save),
      ),
      board.controls(cancel(game)),
    );
  }

  async function judge() {
    const body = { number, position: await board.current() };
    const verdict = await game.ask("recheck", body);
    const [word, ...rest] = verdictView(verdict);
    const kinds = trial.position.to_act ? Object.entries(catalogue.actions) : [[null, "Propaganda"]];
    const anyway = kinds.map(([did, words]) => commit(game, words, { ...body, did, keep: true }, ""));
    const { turn, nearest } = verdict;
    showPanel(
      h("div.lead", word, turn && commit(game, "Amend", { ...body, did: turn.did })),
      rest,
      row(
        nearest &&
          commit(game, "Take the nearest", { number, position: nearest.scene.position, did: nearest.did }),
        button("Edit", edit),
        cancel(game),
      ),
      !turn && group("Keep it anyway, as", row(anyway)),
    );
  }

  await edit();
}

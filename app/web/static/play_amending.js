// In Play: giving an earlier entry anew, by its answers or by the board that it left.

import { showBoard } from "./board.js";
import { button, commit, primary, row, stepLead } from "./controls.js";
import { h, pretty, section } from "./dom.js";
import { entering } from "./entering.js";
import { closeSheet, showPanel } from "./frame.js";
import { cancel, judgedView } from "./play_by_hand.js";
import { optionButtons, questionHeading, tapOption } from "./turn.js";

/**
 * @typedef {object} Game
 * @property {(request: string, body: object) => Promise<any>} ask
 * @property {(request: string, body: object) => Promise<void>} change
 * @property {() => Promise<void>} show
 *
 * @typedef {object} Trial An entry as far as it has been played anew.
 * @property {string} kind
 * @property {{to_act?: string}} position
 * @property {string} typed
 * @property {{kind: string, prompt: string, faction: string | null, options: object[]} | null} question
 * @property {string | null} title
 * @property {string[]} changes
 * @property {object} scene
 */

const LATER = "The later cards, dice and answers are then played again. Undo returns to the game as it is.";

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
  /** @param {number} option */
  const take = (option) => showAmend(game, number, [...answers, option]);
  /** @param {string} name */
  const tap = (name) => tapOption(question, take, name);
  await showBoard(trial.scene, { space: question && tap, areMoves: true });
  closeSheet();
  const amend = () => game.change("amend", { number, answers });
  showPanel(
    h("div.lead", h("h2", `Amend entry ${number}`), title && commit("Amend", amend)),
    question
      ? [questionHeading(question), optionButtons(question, take)]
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
    const hint = `Make the board as this entry should have left it. ${LATER}`;
    showPanel(
      stepLead(`Amend entry ${number}`, hint, isTurn ? primary("Check it", judge) : primary("Amend", save)),
      board.controls(cancel(game)),
    );
  }

  async function judge() {
    const body = { number, position: await board.current() };
    const verdict = await game.ask("recheck", body);
    /** @param {object} more */
    const keep = (more) => game.change("amend", { ...body, ...more });
    showPanel(judgedView(game, verdict, { isTurn: trial.position.to_act, label: "Amend", keep, edit }));
  }

  await edit();
}

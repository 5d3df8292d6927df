// Stepping through a game record or a save, a turn at a time.

import { api } from "./api.js";
import { revealSpaces, showBoard } from "./board.js";
import { flipper, primary, row, select } from "./controls.js";
import { h, section } from "./dom.js";
import { showPanel } from "./frame.js";
import { reasoningFold } from "./reasoning.js";
import { account, heading } from "./turn.js";

/**
 * @typedef {{ title: string, position: object, assumed: string[], played: object | null }} Turn
 * @typedef {(loaded: { position: object, assumed: string[] }) => unknown} Take
 */

/**
 * The last of `turns` is the latest position. `take` is given the one that the user goes on from.
 * @param {Turn[]} turns
 * @param {Take} take
 * @param {(leave: () => unknown) => HTMLElement} reviewButton
 * @param {number} [index]
 */
export async function showTurns(turns, take, reviewButton, index = turns.length - 1) {
  const { title, position, assumed, played } = turns[index];
  const stepped = { before: position, ...played };
  const verdict = played && (await api("turn", stepped));
  const turn = verdict?.turn;
  await showBoard(turn?.scene ?? verdict?.scene ?? { position });

  /** @param {number | string} to */
  const go = (to) => showTurns(turns, take, reviewButton, Number(to));
  /** @param {number} by */
  const flip = (by) => go(index + by);
  const titles = turns.map((one, place) => [place, one.played ? `${place + 1}. ${one.title}` : one.title]);
  showPanel(
    flipper("turn", select("Turn", titles, index, go), flip, (/** @type {number} */ by) => turns[index + by]),
    heading(turn?.title ?? title, turn?.faction),
    row(
      primary(played ? "Use the position before this turn" : "Use this position", () =>
        take({ position, assumed }),
      ),
      reviewButton(() => go(index)),
    ),
    section("Assumed", assumed),
    turn && [
      account(turn),
      reasoningFold(turn.steps, (/** @type {string} */ what) => api(`turn/${what}`, stepped)),
    ],
    verdict &&
      !turn && [h("p", h("b", `${verdict.word}. `), verdict.reason), section("As recorded", verdict.changes)],
  );
  revealSpaces();
}

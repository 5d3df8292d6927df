// Review: the chances through a game, and its costly choices, each to try again before the answer is seen.

import { api } from "./api.js";
import { cardSides, revealSpaces, showBoard } from "./board.js";
import { button, primary, row } from "./controls.js";
import { h, list, section, svg } from "./dom.js";
import { download } from "./files.js";
import { closeSheet, openSheet, showPanel } from "./frame.js";
import { candidateView, candidateWords, waitingFor } from "./hint.js";
import { heading, optionButtons, tapOption } from "./turn.js";

/**
 * @typedef {object} Slip
 * @property {string} title
 * @property {string} faction
 * @property {string} played
 * @property {string} cost_words
 * @property {{position: {card?: string, to_act?: string}}} retry
 * @property {import("./hint.js").Candidate} better
 *
 * @typedef {object} Review
 * @property {string} svg
 * @property {string} summary
 * @property {string[]} notes
 * @property {Slip[]} slips
 * @property {{title: string, words: string}[]} bad_luck
 *
 * @typedef {object} Trial A flagged turn, as far as it has been played anew.
 * @property {{kind: string, prompt: string, options: object[]}} [question]
 * @property {{title: string, verdict: string, words: string, lines: string[]}} [judged]
 * @property {string[]} rolls
 * @property {object} scene
 *
 * @typedef {() => Promise<void>} Back
 */

/**
 * Makes Review buttons for one game, which is reviewed only once. `leave` draws what the review opened over.
 * @param {() => Promise<Review>} ask
 * @returns {(leave: () => unknown) => HTMLElement}
 */
export function reviewer(ask) {
  /** @type {Review | undefined} */
  let review;
  return (leave) =>
    button("Review", async () => {
      review ??= await waitingFor("Reviewing every turn. A whole game takes a little while…", ask());
      openReview(review, leave);
    });
}

/**
 * @param {Review} review
 * @param {() => unknown} leave
 */
function openReview(review, leave) {
  const back = async () => {
    await leave();
    openReview(review, leave);
  };
  /** @param {Slip} slip */
  const flagged = (slip) =>
    h(
      "section.last",
      { "aria-label": slip.title },
      heading(slip.title, slip.faction),
      played(slip),
      row(
        primary("Try it again", () => showTry(slip, back)),
        answerButton(slip, back),
      ),
    );
  openSheet(
    "Review",
    svg(review.svg),
    h("p.summary", review.summary),
    review.notes.map((note) => h("p.doubt", note)),
    review.slips.map(flagged),
    section(
      "Bad luck, which no choice made",
      review.bad_luck.map(({ title, words }) => `${title} – ${words}`),
    ),
    row(button("Download the chart", () => download({ name: "review.svg", text: review.svg }))),
  );
}

/** @param {Slip} slip */
const played = (slip) => h("p", "Played: ", h("b", slip.played), `. ${slip.cost_words}`);

/** @type {(slip: Slip, back: Back) => HTMLElement} */
const lead = (slip, back) =>
  h("div.lead", heading(slip.title, slip.faction), button("Back to the review", back));

/** @type {(slip: Slip, back: Back) => HTMLElement} */
const answerButton = (slip, back) =>
  button("Show the answer", async () => {
    await showBoard(slip.better.scene);
    closeSheet();
    showPanel(
      lead(slip, back),
      h("h3", "The adviser's turn"),
      h("p.advice", candidateWords(slip.better)),
      played(slip),
      candidateView(slip.better),
    );
    revealSpaces();
  });

/**
 * @param {Slip} slip
 * @param {Back} back
 * @param {number[]} [answers]
 * @returns {Promise<void>}
 */
async function showTry(slip, back, answers = []) {
  /** @type {Trial} */
  const { question, judged, rolls, scene } = await api("review/try", { ...slip.retry, answers });
  /** @param {number} option */
  const take = (option) => showTry(slip, back, [...answers, option]);
  /** @param {string} name */
  const tap = (name) => tapOption(question, take, name);
  await showBoard(scene, { space: question && tap, areMoves: true });
  closeSheet();
  const { card, to_act: toAct } = slip.retry.position;
  showPanel(
    lead(slip, back),
    question && [h("p.summary", question.prompt), optionButtons(question, take)],
    judged && [
      h(`p.tried.${judged.verdict}`, { role: "status" }, h("b", judged.words)),
      h("section", h("h3", judged.title), list(judged.lines)),
    ],
    section("Dice", rolls),
    judged && rolls.length > 0 && h("p.hint", "A choice is judged before its dice are rolled."),
    row(
      judged
        ? button("Try once more", () => showTry(slip, back))
        : button("Back", () => showTry(slip, back, answers.slice(0, -1)), { disabled: !answers.length }),
      answerButton(slip, back),
    ),
    toAct && !answers.length && cardSides(card),
    h("p.hint", "This is a scratch copy: the game stays as it is."),
  );
  revealSpaces();
}

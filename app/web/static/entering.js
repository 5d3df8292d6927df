// Entering what changed on the table, by tapping or by typing; and the verdict on it.

import { api } from "./api.js";
import { showBoard } from "./board.js";
import { button, row } from "./controls.js";
import { h, pretty, section } from "./dom.js";
import { editMoves } from "./edit_moves.js";
import { editTracks } from "./edit_tracks.js";
import { run } from "./tasks.js";
import { todoList } from "./todo.js";

/** A board that starts as `before`. `onChange` is given the changes as text. */
export function entering(before, { text = "", isTurn = true, onChange = () => {} } = {}) {
  let after = before;
  let applied = "";
  const field = h("textarea", { rows: 4, value: text, spellcheck: false, "aria-label": "Changes" });
  field.placeholder = "Or type, a line each:\n3 Troops Havana -> La Habana\nGovt Resources: -2";

  /** Draw the board that `changes` give, or that board once `tapped`. Returns all of it as text. */
  async function draw(changes, tapped = null) {
    const changed = await api("change", { position: before, changes, tapped, is_turn: isTurn });
    const board = await showBoard({ position: changed.position, before }, taps);
    [after, applied, draft.available] = [board.position, changed.changes, board.available];
    return applied;
  }

  /** The board with all that was tapped and typed. */
  async function current() {
    onChange(field.value);
    if (field.value !== applied) await draw(field.value);
    return after;
  }

  function write(changes) {
    field.value = changes;
    onChange(changes);
  }

  const draft = { get: () => after, set: async (position) => write(await draw(applied, position)) };
  // What was typed is taken in first, so that a tap never wipes it out.
  const editor = (open) => (name) => current().then(() => open(name));
  const taps = {
    space: editor((name) => editMoves(name, draft)),
    tracks: editor(() => editTracks(draft, isTurn)),
  };
  field.addEventListener("change", () => run(current));

  return {
    draft,
    current,
    show: () => draw(applied).then(current),
    controls: (...more) => [
      field,
      row(
        button("Tracks", taps.tracks),
        button("Clear", async () => write(await draw(""))),
        more,
      ),
    ],
  };
}

/** The verdict in words, with the way to the nearest allowed result. `action` goes beside it, and `first` under it. */
export function verdictView(verdict, action, first) {
  const { nearest } = verdict;
  const tone = verdict.caveats.length > 0 ? "undecided" : verdict.word.toLowerCase();
  return [
    h("div.lead", h(`h2.verdict.${tone}`, verdict.word), action),
    first,
    h("p", pretty(verdict.reason)),
    section("Caveats", verdict.caveats),
    section("How", verdict.how),
    verdict.rule && h("p.hint", verdict.step, " ", h("span.rule", verdict.rule)),
    nearest &&
      verdict.step !== "Turn order" &&
      todoList([
        { title: `To reach the nearest allowed result (${nearest.title})`, notes: [], lines: verdict.corrections },
      ]),
    section("It takes these draws", verdict.draws),
  ];
}

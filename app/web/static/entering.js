// Entering what changed on the table, by tapping or by typing; and the verdict on it.

import { api } from "./api.js";
import { showBoard } from "./board.js";
import { button, row } from "./controls.js";
import { h, pretty, section } from "./dom.js";
import { editSpace } from "./edit_space.js";
import { editTracks } from "./edit_tracks.js";
import { run } from "./tasks.js";
import { todoList } from "./todo.js";

/** A board that starts as `before`. `onChange` is given the changes as text. */
export function entering(before, { text = "", isTurn = true, onChange = () => {} } = {}) {
  let after = before;
  let applied = "";
  const field = h("textarea", { rows: 4, value: text, spellcheck: false, "aria-label": "Changes" });
  field.placeholder = "Or type, a line each:\n3 Troops Havana -> La Habana\nGovt Resources: -2";

  async function draw(position) {
    const board = await showBoard({ position, before }, taps);
    after = board.position;
    return board;
  }

  /** The board with all that was tapped and typed. */
  async function current() {
    const typed = field.value;
    onChange(typed);
    if (typed !== applied) {
      // The text tells the spaces and tracks. What was tapped of the cards and turn order is kept.
      const { spaces, resources, aid, us_alliance, capabilities, momentum } = before;
      const position = { ...after, spaces, resources, aid, us_alliance, capabilities, momentum };
      await draw((await api("change", { position, changes: typed })).position);
    }
    applied = typed;
    return after;
  }

  const draft = {
    get: () => after,
    async set(position) {
      field.value = applied = (await draw(position)).changes.join("\n");
      onChange(applied);
    },
  };
  // What was typed is taken in first, so that a tap never wipes it out.
  const editor = (open) => (name) => current().then(() => open(name));
  const taps = {
    space: editor((name) => editSpace(name, draft)),
    tracks: editor(() => editTracks(draft, isTurn)),
  };
  field.addEventListener("change", () => run(current));

  return {
    draft,
    current,
    show: () => draw(after).then(current),
    controls: (...more) => [
      field,
      row(
        button("Tracks", taps.tracks),
        button("Clear", () => draft.set(before)),
        more,
      ),
    ],
  };
}

/** The verdict in words, with the way to the nearest allowed result. */
export function verdictView(verdict) {
  const { nearest } = verdict;
  const tone = verdict.caveats.length > 0 ? "undecided" : verdict.word.toLowerCase();
  return [
    h(`h2.verdict.${tone}`, verdict.word),
    h("p", pretty(verdict.reason)),
    section("Caveats", verdict.caveats),
    section("How", verdict.how),
    verdict.rule && h("p.hint", verdict.step, " ", h("span.rule", verdict.rule)),
    section("It takes these draws", verdict.draws),
    nearest &&
      todoList([
        { title: `To reach the nearest allowed result (${nearest.title})`, notes: [], lines: verdict.corrections },
      ]),
  ];
}

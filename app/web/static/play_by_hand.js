// In Play: correcting the board, and entering a turn that was played on the table.

import { catalogue, Refusal } from "./api.js";
import { button, commit, group, moveButton, primary, row, stepLead } from "./controls.js";
import { h } from "./dom.js";
import { editRulings } from "./edit_tracks.js";
import { entering, verdictView } from "./entering.js";
import { showPanel } from "./frame.js";

export const cancel = (game) => button("Cancel", () => game.show());

export async function showAdjust(game) {
  const board = entering(game.state.position, { isTurn: false });
  const shows = h("input", { type: "checkbox", checked: true });
  const save = async () => game.change("adjust", { position: await board.current(), on_table: shows.checked });
  await board.show();
  showPanel(
    stepLead("Adjust", "Correct the board as it was when this turn began.", primary("Save", save)),
    board.controls(
      button("Rulings", () => editRulings(board.draft)),
      cancel(game),
    ),
    h("label.tick", shows, "My table shows this already"),
  );
}

/** A turn whose text goes to the save as it is typed or tapped, so that nothing loses it. */
function drafting(game) {
  let [text, kept, saving] = [game.state.draft ?? "", game.state.draft ?? "", Promise.resolve()];
  async function save() {
    const changes = text;
    if (changes === kept) return;
    try {
      Object.assign(game.state, await game.ask("draft", { changes, revision: game.state.revision }));
      kept = changes;
    } catch (error) {
      // A line may be half typed. Any other fault is told when the turn is checked.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  function onChange(typed) {
    text = typed;
    saving = saving.then(save);
  }
  const board = entering(game.state.position, { text, onChange });
  async function settle() {
    await saving;
    await game.note("draft", { changes: text });
  }
  const leave = async () => {
    await saving;
    await game.show();
  };
  return { ...board, onChange, settle, leave };
}

export async function showByHand(game, board = drafting(game)) {
  const { to_act: faction } = game.state.position;
  const controls = board.controls(button("Cancel", board.leave));
  await board.show();
  showPanel(
    stepLead(
      faction ? `${faction}'s turn, by hand` : "Propaganda, by hand",
      "Tap spaces and Factions to match your table.",
      primary("Check it", () => judge(game, board)),
    ),
    h("div.stack", { oninput: ({ target }) => board.onChange(target.value) }, controls),
  );
}

async function judge(game, board, did = null) {
  const position = await board.current();
  await board.settle();
  const verdict = await game.ask("check", { position, did });
  const isTurn = Boolean(game.state.position.to_act);
  const keep = (body, onTable = true) => game.change("enter", { position, ...body, on_table: onTable });
  const other = ([kind, words]) => kind !== verdict.turn.did && button(words, () => judge(game, board, kind));
  showPanel(
    judgedView(game, verdict, { isTurn, label: "Keep it", keep, edit: () => showByHand(game, board) }),
    isTurn && verdict.turn && group("Or was it", row(Object.entries(catalogue.actions).map(other))),
  );
}

/** A verdict in a game, and the ways on. A button with that `label` finishes, by `keep(body, onTable)`. */
export function judgedView(game, verdict, { isTurn, label, keep, edit }) {
  const { turn, nearest } = verdict;
  const anyway = ([did, words]) => moveButton(words, () => keep({ did, keep: true }));
  return [
    verdictView(verdict, turn && commit(label, () => keep({ did: turn.did }))),
    row(
      nearest && commit("Take the nearest", () => keep({ position: nearest.scene.position, did: nearest.did }, false)),
      !turn && !isTurn && anyway([null, "Keep it anyway"]),
      button("Edit", edit),
      cancel(game),
    ),
    !turn && isTurn && group("Keep it anyway, as", row(Object.entries(catalogue.actions).map(anyway))),
  ];
}

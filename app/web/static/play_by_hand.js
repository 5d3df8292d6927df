// In Play: correcting the board, and entering a turn that was played on the table.

import { catalogue, Refusal } from "./api.js";
import { button, group, moveButton, primary, row } from "./controls.js";
import { h } from "./dom.js";
import { editRulings } from "./edit_tracks.js";
import { entering, verdictView } from "./entering.js";
import { showPanel } from "./frame.js";

const lead = (title, hint, action) => h("div.lead", h("div", h("h2", title), h("p.hint", hint)), action);
const cancel = (game) => button("Cancel", () => game.show());
const commit = (label, action) => moveButton(label, action, { className: "primary" });

export async function showAdjust(game) {
  const board = entering(game.state.position, { isTurn: false });
  const shows = h("input", { type: "checkbox", checked: true });
  const save = async () => game.change("adjust", { position: await board.current(), on_table: shows.checked });
  await board.show();
  showPanel(
    lead("Adjust", "Correct the board as it was when this turn began.", primary("Save", save)),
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
    lead(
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
  const { turn, nearest } = verdict;
  const enter = (body) => () => game.change("enter", { position, ...body });
  const kinds = Object.entries(catalogue.actions);
  const isTurn = Boolean(game.state.position.to_act);
  const [word, ...rest] = verdictView(verdict);
  showPanel(
    h("div.lead", word, turn && commit("Keep it", enter({ did: turn.did }))),
    rest,
    row(
      nearest && commit("Take the nearest", enter({ position: nearest.scene.position, did: nearest.did, on_table: false })),
      !turn && !isTurn && moveButton("Keep it anyway", enter({ keep: true })),
      button("Edit", () => showByHand(game, board)),
      cancel(game),
    ),
    isTurn &&
      (turn
        ? group(
            "Or was it",
            row(
              kinds.map(
                ([kind, words]) => kind !== turn.did && button(words, () => judge(game, board, kind)),
              ),
            ),
          )
        : group(
            "Keep it anyway, as",
            row(kinds.map(([kind, words]) => moveButton(words, enter({ did: kind, keep: true })))),
          )),
  );
}

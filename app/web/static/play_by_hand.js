// In Play: correcting the board, and entering a turn that was played on the table.

import { catalogue } from "./api.js";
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
  const save = async () => game.change("adjust", { position: await board.current() });
  await board.show();
  showPanel(
    lead("Adjust", "Correct the board as it was when this turn began.", primary("Save", save)),
    board.controls(
      button("Rulings", () => editRulings(board.draft)),
      cancel(game),
    ),
  );
}

export async function showByHand(game, board = entering(game.state.position)) {
  const { to_act: faction } = game.state.position;
  await board.show();
  showPanel(
    lead(
      faction ? `${faction}'s turn, by hand` : "Propaganda, by hand",
      "Tap spaces and Factions to match your table.",
      primary("Check it", () => judge(game, board)),
    ),
    board.controls(cancel(game)),
  );
}

async function judge(game, board, did = null) {
  const position = await board.current();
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
      nearest && commit("Take the nearest", enter({ position: nearest.scene.position, did: nearest.did })),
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

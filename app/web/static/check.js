// Check: was a turn played by hand one that the chart, or the rules, allow?

import { api } from "./api.js";
import { showBoard } from "./board.js";
import { button, primary, row, stepLead, toggle } from "./controls.js";
import { carryOn, desk, remember } from "./desk.js";
import { h } from "./dom.js";
import { withReading } from "./edit_tracks.js";
import { entering, verdictView } from "./entering.js";
import { showPanel } from "./frame.js";
import { reasoningFold } from "./reasoning.js";
import { showSetup } from "./setup.js";
import { fragmentOf, shareButton } from "./share.js";

const showBefore = () => showSetup("1. The board before", "Enter the turn", showEntry);

export const showCheck = () => (desk.changes && !desk.unfinished ? showEntry() : showBefore());

async function showEntry() {
  const turn = entering(desk.position, { text: desk.changes, onChange: (changes) => remember({ changes }) });
  const check = primary("Check it", async () => judge(await turn.current()));
  showPanel(
    stepLead("2. What was played", "Tap a space to move, flip or place pieces.", check),
    turn.controls(button("The board before", showBefore)),
  );
  await turn.show();
}

/** The verdict on the turn that the desk holds. */
export async function showVerdict() {
  try {
    await judge((await api("change", { position: desk.position, changes: desk.changes, is_turn: true })).position);
  } catch (error) {
    await showEntry();
    throw error;
  }
}

async function judge(after) {
  const before = desk.position;
  const played = { position: before, changes: desk.changes };
  const verdict = await api("verify", played);
  const allowed = verdict.turn ?? verdict.nearest;

  const switchTo = (pair) => () => {
    remember({ position: withReading(before, ...pair.split("=")) });
    return judge(after);
  };
  const declare = (name) => () => {
    remember({ changes: `${desk.changes}\noperation: ${name}` });
    return judge(after);
  };
  const onward = (label) => row(primary(label, () => carryOn(allowed.after, showBefore)));
  async function show(isNearest) {
    await showBoard(isNearest ? allowed.scene : (verdict.turn?.scene ?? { position: after, before }));
    showPanel(
      verdictView(verdict, button("Edit", showEntry), verdict.turn && onward("Carry on from here")),
      verdict.nearest &&
        row(
          toggle("Show mine", !isNearest, () => show(false)),
          toggle("Show the nearest", isNearest, () => show(true)),
        ),
      verdict.actions.length > 0 && [
        h("h3", "Check it as what was meant"),
        row(verdict.actions.map((name) => button(name, declare(name)))),
      ],
      verdict.readings.length > 0 && [
        h("h3", "Allowed under another reading"),
        row(verdict.readings.map((pair) => button(`Switch to ${pair}`, switchTo(pair)))),
      ],
      verdict.nearest && onward("Carry on from the nearest"),
      allowed && reasoningFold(allowed.steps, (request) => api(`verify/${request}`, played)),
      row(shareButton(() => fragmentOf({ position: before, turn: played.changes }))),
    );
  }
  await show(false);
}

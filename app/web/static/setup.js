// Setting up the position, which is the first step of both Ask and Check.

import { showBoard } from "./board.js";
import { button, row } from "./controls.js";
import { canUndo, desk, remember, undo } from "./desk.js";
import { h, section } from "./dom.js";
import { editSpace } from "./edit_space.js";
import { editRulings, editTracks, turnPickers } from "./edit_tracks.js";
import { downloadPosition, openLoader } from "./files.js";
import { showPanel } from "./frame.js";

/** `next` is the button that leaves this step. */
export async function showSetup(title, next) {
  const draft = {
    get: () => desk.position,
    async set(position, { assumed = [], changes = desk.changes } = {}) {
      const board = await showBoard({ position }, taps);
      remember({ position: board.position, assumed, changes });
      panel();
    },
  };
  const taps = { space: (name) => editSpace(name, draft), tracks: () => editTracks(draft) };

  async function edit(change) {
    const position = structuredClone(desk.position);
    change(position);
    await draft.set(position).finally(panel);
  }

  function takeBack() {
    undo();
    return draft.set(desk.position);
  }

  function panel() {
    const load = ({ position, assumed, changes = [] }) =>
      draft.set(position, { assumed, changes: changes.join("\n") });
    showPanel(
      h("div.lead", h("div", h("h2", title), h("p.hint", "Tap a space or a Faction to change it.")), next),
      turnPickers(desk.position, edit),
      row(
        button("Load", () => openLoader(load)),
        button("Tracks", taps.tracks),
        button("Rulings", () => editRulings(draft)),
        button("Download", () => downloadPosition(desk.position)),
        button("Undo", takeBack, { disabled: !canUndo() }),
      ),
      section("Assumed, as the file does not say", desk.assumed),
    );
  }

  await draft.set(desk.position, desk).finally(panel);
}

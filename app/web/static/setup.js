// Setting up the position, which is the first step of both Ask and Check.

import { api, catalogue } from "./api.js";
import { showBoard } from "./board.js";
import { button, primary, row } from "./controls.js";
import { canUndo, desk, remember, undo } from "./desk.js";
import { $, h, section } from "./dom.js";
import { spaceControls } from "./edit_space.js";
import { editRulings, editTracks, leftOver, turnPickers } from "./edit_tracks.js";
import { downloadPosition, openLoader } from "./files.js";
import { enlargePanel, showPanel, updatePanel } from "./frame.js";

/** `goOn` leaves this step, by a button with that `label`. */
export async function showSetup(title, label, goOn) {
  let view = overview;
  let shown = null;
  const draft = {
    get: () => desk.position,
    async set(position, { assumed = [], changes = desk.changes } = {}) {
      const board = await showBoard({ position }, taps);
      remember({ position: board.position, assumed, changes });
      draft.available = board.available;
      panel();
    },
  };
  const taps = { space: showSpace, tracks: () => editTracks(draft) };

  function panel() {
    (shown === view ? updatePanel : showPanel)(view());
    shown = view;
  }

  async function edit(change) {
    const position = structuredClone(desk.position);
    change(position);
    await draft.set(position).finally(panel);
  }

  function takeBack() {
    undo();
    return draft.set(desk.position);
  }

  function show(other) {
    view = other;
    panel();
    enlargePanel(view === spaces && matchMedia("(max-width: 639px)").matches);
  }

  // Lines that were typed are taken in before the field goes.
  const next = () =>
    primary(label, () =>
      takeLines()
        .then(() => goOn())
        .then(() => enlargePanel(false)),
    );

  async function showSpace(name) {
    await takeLines();
    if (view !== spaces) show(spaces);
    const part = $(`#panel section[aria-label="${name}"]`);
    part.focus({ preventScroll: true });
    part.scrollIntoView();
  }

  /** Every space, west to east, so that a whole board is entered without opening and closing each. */
  function spaces() {
    const one = (name) =>
      h(
        "section.one-space",
        { "aria-label": name, tabIndex: -1 },
        h("h2", name),
        spaceControls(name, desk.position, edit),
      );
    return [
      h(
        "div.row.stuck",
        button("Done", () => show(overview)),
        button("Undo", takeBack, { disabled: !canUndo() }),
        next(),
      ),
      Object.keys(catalogue.spaces).map(one),
    ];
  }

  async function takeLines() {
    const field = $("#panel textarea");
    if (!field?.value.trim()) return;
    await draft.set((await api("change", { position: desk.position, changes: field.value })).position);
    field.value = "";
  }

  function overview() {
    const load = ({ position, assumed, changes = [] }) =>
      draft.set(position, { assumed, changes: changes.join("\n") });
    const placeholder = "Or type, a line each:\nHavana: PS, 3T, 2P, 8 DR (1 active)\nAid: 14";
    return [
      h("div.lead", h("div", h("h2", title), h("p.hint", "Tap a space or a Faction to change it.")), next()),
      h("div", turnPickers(desk.position, edit), leftOver(desk.position, edit)),
      row(
        button("Load", () => openLoader(load)),
        button("Tracks", taps.tracks),
        button("Rulings", () => editRulings(draft)),
        button("Download", () => downloadPosition(desk.position)),
        button("Undo", takeBack, { disabled: !canUndo() }),
      ),
      h(
        "div.question",
        h("textarea", { rows: 3, spellcheck: false, placeholder, "aria-label": "Typed lines" }),
        button("Enter", takeLines),
      ),
      section("Assumed, as the file does not say", desk.assumed),
    ];
  }

  await draft.set(desk.position, desk).finally(panel);
}

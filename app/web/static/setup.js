// Setting up the position, which is the first step of both Ask and Check.

import { api, catalogue, Refusal } from "./api.js";
import { showBoard } from "./board.js";
import { button, primary, row, stepLead } from "./controls.js";
import { canUndo, desk, remember, undo } from "./desk.js";
import { $, h, section } from "./dom.js";
import { spaceControls } from "./edit_space.js";
import { editRulings, editTracks, leftOver, turnPickers } from "./edit_tracks.js";
import { downloadPosition, openLoader } from "./files.js";
import { enlargePanel, showPanel, updatePanel } from "./frame.js";
import { fragmentOf, shareButton } from "./share.js";

/** `goOn` leaves this step, by a button with that `label`; or `hint` does, for a player. */
export async function showSetup(title, label, goOn, hint) {
  let view = desk.unfinished ? spaces : overview;
  let shown = null;
  const draft = {
    get: () => desk.unfinished?.position ?? desk.position,
    async set(position, { assumed = [], changes = desk.changes, unfinished = null } = {}) {
      const board = await showBoard({ position }, taps);
      remember({ position: board.position, assumed, changes, unfinished });
      draft.available = board.available;
      panel();
    },
  };
  const taps = { space: showSpace, tracks: () => editTracks(draft) };

  function panel() {
    (shown === view ? updatePanel : showPanel)(view());
    shown = view;
  }

  /** A board entered space by space may have too many of a piece, until a later space is put right. */
  async function edit(change) {
    const position = structuredClone(draft.get());
    change(position);
    try {
      await draft.set(position);
    } catch (error) {
      const isKept = view === spaces && error.status === 422;
      if (isKept) remember({ unfinished: { position, faults: error.faults } });
      panel();
      if (!isKept) throw error;
    }
  }

  function takeBack() {
    undo();
    if (desk.unfinished) view = spaces;
    return draft.set(desk.position, desk);
  }

  async function finish() {
    if (desk.unfinished) throw new Refusal(desk.unfinished.faults);
    await takeLines();
  }

  function show(other) {
    view = other;
    panel();
    enlargePanel(view === spaces && matchMedia("(max-width: 639px)").matches);
  }

  const isPlayers = () => hint && desk.position.players?.includes(desk.position.to_act);
  const leave = (how) => async () => {
    await finish();
    await (how ?? (isPlayers() ? hint : goOn))();
    enlargePanel(false);
  };
  const next = () => primary(isPlayers() ? "Hint" : label, leave());

  async function showSpace(name) {
    await takeLines(); // before their field goes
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
        spaceControls(name, draft.get(), edit),
      );
    return [
      h(
        "div.row.stuck",
        button("Done", () => finish().then(() => show(overview))),
        button("Undo", takeBack, { disabled: !canUndo() }),
        next(),
        desk.unfinished
          ? h(
              "p.hint.no",
              { role: "status" },
              `Not possible yet. ${desk.unfinished.faults[0].replace(/^spaces(: |\.)/, "")}`,
            )
          : h(
              "p.hint",
              { role: "status" },
              "Tap what each space holds. Scroll on, or tap the map, for the next.",
            ),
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
      stepLead(title, "Tap a space or a Faction to change it.", next()),
      h("div", turnPickers(desk.position, edit), leftOver(desk.position, edit)),
      row(
        hint && desk.position.players?.length > 0 && !desk.position.to_act && button("Hint", leave(hint)),
        button("Load", () => openLoader(load)),
        button("Tracks", taps.tracks),
        button("Rulings", () => editRulings(draft)),
        button("Download", () => downloadPosition(desk.position)),
        shareButton(() => takeLines().then(() => fragmentOf({ position: desk.position }))),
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

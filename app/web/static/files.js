// Positions in and out: a file, pasted text, or a download.

import { api, catalogue, Refusal } from "./api.js";
import { button, group, primary, row } from "./controls.js";
import { h } from "./dom.js";
import { closeSheet, openSheet } from "./frame.js";
import { showTurns } from "./stepping.js";
import { run } from "./tasks.js";

export function download({ name, text }) {
  const link = h("a", { href: URL.createObjectURL(new Blob([text])), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const downloadPosition = async (position) => download(await api("write", { position }));

/** The bytes go as they are, since the server knows more encodings than UTF-8. */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal(["That file cannot be read. Choose it again."]));
    reader.readAsDataURL(blob);
  });
}

/** `take` is given `position`, and for a file also `assumed` and a case's `changes`. */
export function openLoader(take) {
  async function start(loaded) {
    await (loaded.turns ? showTurns(loaded.turns, take) : take(loaded));
    closeSheet();
  }
  const read = async (blob) =>
    start(await api("read", { content: await base64(blob), name: blob.name ?? "" }));
  const onchange = ({ target }) => {
    const [file] = target.files;
    if (file) run(() => read(file).finally(() => (target.value = "")));
  };
  const text = h("textarea", { rows: 9, spellcheck: false, "aria-label": "Position or case as text" });
  text.placeholder = "setup: standard\nto_act: Govt";
  openSheet(
    "Load a position",
    group(
      "Start afresh",
      row(
        button("Standard set-up", () => start({ position: catalogue.standard })),
        button("Empty map", () => start({ position: catalogue.empty })),
      ),
    ),
    group("From a position, a case, a game record or a save", h("input", { type: "file", "aria-label": "Position or case file", onchange })),
    group("Or paste it", text, row(primary("Load this text", () => read(new Blob([text.value]))))),
  );
}

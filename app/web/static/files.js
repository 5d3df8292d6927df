// Positions in and out: a file, pasted text, or a download.

import { api, catalogue, Refusal } from "./api.js";
import { button, group, primary, row } from "./controls.js";
import { h } from "./dom.js";
import { closeSheet, openSheet } from "./frame.js";
import { reviewer } from "./review.js";
import { showTurns } from "./stepping.js";
import { run } from "./tasks.js";

/** @param {{name: string, text?: string | null, content?: string}} file its text, or its bytes in base64 */
export function download({ name, text, content }) {
  const data = text ?? Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const link = h("a", { href: URL.createObjectURL(new Blob([data])), download: name });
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

export const downloadGame = async (name) => download(await api("game/download", { name }));

export const sendFile = async (request, blob) => api(request, { content: await base64(blob), name: blob.name ?? "" });

export function fileField(label, take) {
  const onchange = ({ target }) => {
    const [file] = target.files;
    if (file) run(() => take(file).finally(() => (target.value = "")));
  };
  return h("input", { type: "file", "aria-label": label, onchange });
}

/** `take` is given `position`, and for a file also `assumed` and a case's `changes`. */
export function openLoader(take) {
  async function start(loaded, blob) {
    await (loaded.turns ? showTurns(loaded.turns, take, reviewer(() => sendFile("review", blob))) : take(loaded));
    closeSheet();
  }
  const read = async (blob) => start(await sendFile("read", blob), blob);
  function paste() {
    const link = /^\s*\S*(#share\/.*)/s.exec(text.value);
    if (!link) return read(new Blob([text.value]));
    history.pushState(null, "", link[1]);
    window.dispatchEvent(new Event("hashchange")); // even if it is the link on show
  }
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
    group("From a position, a case, a game record or a save", fileField("Position or case file", read)),
    group("Or paste it, or a shared link", text, row(primary("Load this text", paste))),
  );
}

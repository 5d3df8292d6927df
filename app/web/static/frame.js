// The two places for controls: the panel beside the map, and the sheet that opens over it.

import { $, fill, update } from "./dom.js";
import { dismiss } from "./tasks.js";

const dialog = $("dialog");

/** On a narrow screen, give a long form more of it. */
export function enlargePanel(isOn) {
  $("#grip").setAttribute("aria-expanded", String(isOn));
  $("#grip").textContent = isOn ? "More map" : "Less map";
}

$("#grip").addEventListener("click", () => enlargePanel($("#grip").getAttribute("aria-expanded") !== "true"));
$("#sheet-close").addEventListener("click", () => dialog.close());
dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());

export function showPanel(...children) {
  fill($("#panel"), children);
  $("#panel").scrollTop = 0;
  $("#spoken").textContent = $("#panel h2")?.textContent ?? "";
}

export const updatePanel = (...children) => update($("#panel"), children);

let opener = "";

export function openSheet(title, ...children) {
  $("#sheet-title").textContent = title;
  fill($("#sheet"), children);
  if (dialog.open) return;
  opener = document.activeElement.dataset.key ?? "";
  dismiss();
  dialog.showModal();
  $("#sheet").scrollTop = 0;
}

export const updateSheet = (...children) => update($("#sheet"), children);

export const closeSheet = () => dialog.close();

// The board is drawn anew behind an open sheet, so the browser cannot return the focus by itself.
dialog.addEventListener("close", () => {
  if (dialog.open || document.activeElement.closest("main")) return;
  ($(`main [data-key="${CSS.escape(opener)}"]`) ?? $("#panel")).focus({ preventScroll: true });
});

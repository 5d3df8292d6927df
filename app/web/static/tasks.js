// What the user asks for is done in order, one thing at a time, and any failure is shown in words.

import { Refusal } from "./api.js";
import { $, fill, h } from "./dom.js";
import { untilReleased } from "./pressing.js";

let queue = Promise.resolve();
let waiting = 0;

export const isBusy = () => waiting > 0;

export function run(task) {
  waiting += 1;
  document.body.setAttribute("aria-busy", "true");
  queue = queue
    .then(untilReleased)
    .then(dismiss)
    .then(() => task())
    .catch(report)
    .finally(() => {
      waiting -= 1;
      document.body.setAttribute("aria-busy", String(isBusy()));
    });
}

export function dismiss() {
  for (const alert of document.querySelectorAll(".alert")) alert.replaceChildren();
}

const sentence = (text) => text[0].toUpperCase() + text.slice(1);

export function report(error) {
  if (!(error instanceof Refusal)) console.error(error);
  const faults = error.faults ?? [`This page failed (${error}). Reload it: nothing is lost.`];
  fill(
    $("dialog[open] .alert") ?? $("#side .alert"),
    h(
      "div",
      faults.map((fault) => h("p", /^\S*[.:]/.test(fault) ? fault : sentence(fault))),
    ),
    h("button", { type: "button", "aria-label": "Dismiss", onclick: dismiss }, "×"),
  );
}

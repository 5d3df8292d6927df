// Buttons and fields, each large enough for a finger. Every action goes through the queue of tasks.

import { fill, h } from "./dom.js";
import { isBusy, run } from "./tasks.js";

export const button = (label, action, attributes = {}) =>
  h("button", { type: "button", onclick: () => run(action), ...attributes }, label);

export const primary = (label, action) => button(label, action, { className: "primary" });

let lastTouch = { timeStamp: -Infinity };

/** Whether a click is the second half of a double one. Safari does not count taps in `detail`. */
function isRepeat(event) {
  const previous = lastTouch;
  if (event.pointerType === "touch") lastTouch = event;
  const near = Math.hypot(event.clientX - previous.clientX, event.clientY - previous.clientY) < 24;
  return event.detail > 1 || (near && event.timeStamp - previous.timeStamp < 300);
}

/** For a move in a game: a double tap must not go on to answer the question that comes next. */
export const once = (action) => (event) => {
  if (!isRepeat(event) && !isBusy()) run(action);
};

export const moveButton = (label, action, attributes = {}) =>
  h("button", { type: "button", onclick: once(action), onkeydown: ignoreHeld, ...attributes }, label);

export const commit = (label, action) => moveButton(label, action, { className: "primary" });

function ignoreHeld(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

export const row = (...controls) => h("div.row", controls);

/** The head of one step of a task, with the button that goes on from it. */
export const stepLead = (title, hint, action) => h("div.lead", h("div", h("h2", title), h("p.hint", hint)), action);

export const group = (title, ...controls) => h("fieldset", h("legend", title), controls);

/** A button that stays down. */
export const toggle = (label, isOn, action, attributes = {}) =>
  button(label, action, { "aria-pressed": String(Boolean(isOn)), ...attributes });

/** `options` are [value, label] pairs. */
export function select(label, options, value, action) {
  const items = options.map(([key, words]) => h("option", { value: key, selected: key === value }, words));
  const onchange = ({ target: { value: picked } }) => run(() => action(picked));
  return h("label.field", h("span", label), h("select", { "aria-label": label, onchange }, items));
}

/** Arrows either side of `middle`. `go` and `canGo` are given -1 or 1. */
export function flipper(noun, middle, go, canGo) {
  const flip = (label, word, by) =>
    button(label, () => go(by), { "aria-label": `${word} ${noun}`, disabled: !canGo(by) });
  return h("div.flipper", flip("‹", "Previous", -1), middle, flip("›", "Next", 1));
}

/** `put` is given a function from the old number. */
export function stepper(label, value, put) {
  const onchange = ({ target: { value: typed } }) => run(() => put(() => Number(typed)));
  const onfocus = ({ target }) => target.select();
  return h(
    "div.stepper",
    h("span", label),
    button("−", () => put((old) => old - 1), { "aria-label": `Fewer ${label}`, disabled: !value }),
    h("input", {
      type: "number",
      min: 0,
      inputMode: "numeric",
      value,
      "aria-label": label,
      onchange,
      onfocus,
    }),
    button("+", () => put((old) => old + 1), { "aria-label": `More ${label}` }),
  );
}

/** A line of text to send with a button, or with Enter. */
export function question(label, placeholder, action) {
  const input = h("input", {
    type: "text",
    placeholder,
    required: true,
    maxLength: 300,
    "aria-label": label,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    run(() => action(input.value));
  };
  return h("form.question", { onsubmit }, input, h("button", label));
}

/** A heading that opens. What it holds is made when it is first opened. */
export function fold(title, content) {
  const body = h("div");
  const ontoggle = ({ target }) => {
    if (target.open && !body.hasChildNodes()) run(async () => fill(body, await content()));
  };
  return h("details", { ontoggle }, h("summary", title), body);
}

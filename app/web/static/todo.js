// Lines to tick off while the pieces are moved, by turn or by phase.

import { lineOnMap } from "./board.js";
import { h } from "./dom.js";

/**
 * @typedef {{text: string, spaces: string[], number?: number, done?: boolean}} Line
 * @typedef {{title: string, notes: string[], lines: Line[]}} Section
 * @typedef {(line: Line, isDone: boolean) => void} OnTick
 */

/** @param {Section[]} sections */
export const linesOf = (sections) => sections.flatMap((section) => section.lines);

/**
 * The box ticks a line off, and the words show it alone on the map.
 * @param {Line} line
 * @param {OnTick} [onTick]
 */
function todo(line, onTick) {
  const box = document.createElement("input");
  Object.assign(box, { type: "checkbox", checked: Boolean(line.done), ariaLabel: line.text });
  box.addEventListener("change", () => onTick?.(line, box.checked));
  return line.spaces.length
    ? h("div.todo.placed", h("label", box), lineOnMap(line.text, line.spaces))
    : h("label.todo", box, h("span", line.text));
}

/**
 * A title that the caller has shown already, as `told`, is left out. `view` draws a line in place of its box.
 * @param {Section[]} sections
 * @param {{told?: string, onTick?: OnTick, view?: (line: Line) => HTMLElement}} [options]
 */
export function todoList(sections, { told = "", onTick, view = (line) => todo(line, onTick) } = {}) {
  return sections.map(({ title, notes, lines }, index) =>
    h(
      "section.part",
      (index > 0 || title !== told) && h("h3", title),
      notes.map((note) => h("p.hint", note)),
      h("div.todos", lines.map(view)),
    ),
  );
}

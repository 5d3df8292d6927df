// Changing a position by tapping. The server judges every change, and a refused one is dropped.

import { openSheet, updateSheet } from "./frame.js";

/**
 * Open a sheet of controls over `draft`, which has `get()` and an async `set(position)`.
 * `controls(position, edit, redraw)` is called again after each `edit(change)`.
 */
export function openEditor(title, draft, controls) {
  const redraw = () => updateSheet(controls(draft.get(), edit, redraw));
  async function edit(change) {
    const position = structuredClone(draft.get());
    change(position);
    await draft.set(position).finally(redraw);
  }
  openSheet(title, controls(draft.get(), edit, redraw));
}

export const flipped = (items = [], item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

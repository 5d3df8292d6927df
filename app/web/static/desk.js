// The position that Ask and Check share, and the turn entered in Check. The browser keeps both.

import { catalogue } from "./api.js";

const KEY = "cubalibre";
const earlier = [];

export const desk = { position: null, changes: "", assumed: [], game: null };

export function restoreDesk() {
  try {
    Object.assign(desk, JSON.parse(localStorage.getItem(KEY)));
  } catch (error) {
    console.warn("The last position could not be restored.", error);
  }
  desk.position ??= { ...catalogue.standard, to_act: catalogue.factions[0] };
}

export function remember(fields) {
  if (fields.position && JSON.stringify(fields.position) !== JSON.stringify(desk.position)) {
    earlier.push({ position: desk.position, changes: desk.changes, assumed: [] });
  }
  Object.assign(desk, fields);
  try {
    localStorage.setItem(KEY, JSON.stringify(desk));
  } catch (error) {
    console.warn("This browser keeps nothing, so a reload will lose the position.", error);
  }
}

export const canUndo = () => earlier.length > 0;

export function undo() {
  Object.assign(desk, earlier.pop());
  remember({});
}

// The position that Ask and Check share, the draw shown in Ask and the turn entered in Check.
// The browser keeps them, for all of its tabs.

import { catalogue, Refusal } from "./api.js";
import { run } from "./tasks.js";

const KEY = "cubalibre";
const WORK = ["position", "unfinished", "changes", "assumed", "draw"];
const earlier = [];
let seen = ""; // the stored work that this tab is showing
let redraw = () => {};

// `unfinished` is a board half entered, and so impossible for now, with its faults.
const blank = () => ({ position: null, unfinished: null, changes: "", assumed: [], draw: null, game: null });

export const desk = blank();

export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const workIn = (fields) => JSON.stringify(WORK.map((key) => fields[key]));

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch (error) {
    console.warn("The last position could not be restored.", error);
    return {};
  }
}

function takeStored() {
  const latest = stored();
  seen = workIn(latest);
  earlier.length = 0;
  Object.assign(desk, blank(), latest);
  desk.position ??= { ...catalogue.standard, to_act: catalogue.factions[0] };
}

const isBehind = () => workIn(stored()) !== seen;

async function catchUp() {
  if (!isBehind()) return;
  takeStored();
  await redraw();
}

/** `onChange` redraws the page when another tab has changed the desk. */
export function restoreDesk(onChange) {
  redraw = onChange;
  takeStored();
  for (const type of ["storage", "focus", "pageshow"]) {
    window.addEventListener(type, () => isBehind() && run(catchUp));
  }
}

/** A tab that slept through another's change catches up instead. */
export function remember(fields) {
  const isWork = workIn({ ...desk, ...fields }) !== workIn(desk);
  if (isWork && isBehind()) {
    const refusal = new Refusal([
      "Another tab has changed the position, so nothing was done. Here it is now.",
    ]);
    run(() => catchUp().then(() => Promise.reject(refusal)));
    throw refusal;
  }
  const { position, unfinished, changes, draw } = desk;
  const isEdit = ["position", "unfinished"].some((key) => key in fields && !isSame(fields[key], desk[key]));
  if (isEdit && fields !== earlier.at(-1)) earlier.push({ position, unfinished, changes, assumed: [], draw });
  Object.assign(desk, fields);
  const keys = [...Object.keys(fields).filter((key) => !WORK.includes(key)), ...(isWork ? WORK : [])];
  try {
    const merged = { ...stored(), ...Object.fromEntries(keys.map((key) => [key, desk[key]])) };
    localStorage.setItem(KEY, JSON.stringify(merged));
    if (isWork) seen = workIn(merged);
  } catch (error) {
    console.warn("This browser keeps nothing, so a reload will lose the position.", error);
  }
}

export const canUndo = () => earlier.length > 0;

export function undo() {
  if (!canUndo()) return;
  remember(earlier.at(-1));
  earlier.pop();
}

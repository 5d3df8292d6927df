// The position that Ask and Check share, the draw shown in Ask and the turn entered in Check.
// The browser keeps them, for all of its tabs. While a tab is visiting a shared link, it keeps its own apart.

import { catalogue, Refusal } from "./api.js";
import { run } from "./tasks.js";

const KEY = "cubalibre";
const WORK = ["position", "unfinished", "changes", "assumed", "draw"];
const earlier = [];
let seen = ""; // the stored work that this tab is showing
let redraw = () => {};
let afterChange = null;
let visiting = "position" in read("sessionStorage");

export const isVisiting = () => visiting;

// `unfinished` is a board half entered, and so impossible for now, with its faults.
const blank = () => ({ position: null, unfinished: null, changes: "", assumed: [], draw: null, game: null });

export const desk = blank();

export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const workIn = (fields) => JSON.stringify(WORK.map((key) => fields[key]));

function read(storage) {
  try {
    return JSON.parse(window[storage].getItem(KEY)) ?? {};
  } catch (error) {
    console.warn("The last position could not be restored.", error);
    return {};
  }
}

/** Returns whether the browser kept it. */
function write(storage, data) {
  try {
    window[storage].setItem(KEY, JSON.stringify(data));
    return true;
  } catch (error) {
    console.warn("This browser keeps nothing, so a reload will lose the position.", error);
    return false;
  }
}

const only = (keys) => Object.fromEntries(keys.map((key) => [key, desk[key]]));

const stored = () => (visiting ? { ...read("sessionStorage"), game: desk.game } : read("localStorage"));

function storeWork() {
  const storage = visiting ? "sessionStorage" : "localStorage";
  if (write(storage, { ...read(storage), ...only(WORK) })) seen = workIn(desk);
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
  desk.game = read("localStorage").game ?? null;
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
  if ("game" in fields) write("localStorage", { ...read("localStorage"), game: desk.game });
  if (!isWork) return;
  storeWork();
  afterChange?.();
  afterChange = null;
}

/** Take up the position after a turn, and `show` it. */
export function carryOn(position, show) {
  remember({ position, changes: "", assumed: [], draw: null });
  return show();
}

export const onFirstChange = (action) => (afterChange = action);

let putAside = null; // the reader's own work, if the browser could not keep it

/** Put the reader's own work aside, and take up this. */
export function visit(work) {
  if (!visiting) putAside = workIn(desk) === seen ? null : { work: only(WORK), seen };
  [visiting, afterChange, earlier.length] = [true, null, 0];
  Object.assign(desk, blank(), { game: desk.game }, work);
  seen = workIn(stored());
  storeWork();
}

/** Go back to the reader's own work. If the visit's is to be kept in its place, Undo takes that back. */
export function leaveVisit({ keep }) {
  const work = only(WORK);
  write("sessionStorage", {});
  [visiting, afterChange] = [false, null];
  takeStored();
  if (putAside?.seen === seen) Object.assign(desk, putAside.work);
  if (keep) remember(work);
}

export const canUndo = () => earlier.length > 0;

export function undo() {
  if (!canUndo()) return;
  remember(earlier.at(-1));
  earlier.pop();
}

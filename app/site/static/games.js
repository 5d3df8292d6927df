// Lending the games to a request, and storing what it writes. What the browser won't store stays in this tab.

import { h } from "../../web/static/dom.js";
import { download } from "../../web/static/files.js";
import { showNotice } from "./notices.js";
import { read, swap } from "./store.js";

/** @typedef {import("./python.js").Reply} Reply */

const FULL = "This browser's storage is full";
const BLOCKED = "This browser does not let cubalibre store games";
const OVERTAKEN = "Another tab has saved over what this one could not";

/** @type {import("./store.js").Changes} */
let unsaved = new Map();

export const hasUnsaved = () => unsaved.size > 0;

addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());

/** @param {string} key */
const nameIn = (key) => key.slice(key.indexOf("/") + 1);

/** @param {unknown} error */
const causeOf = (error) => (/** @type {Error} */ (error)?.name === "QuotaExceededError" ? FULL : BLOCKED);

/** @param {string} cause */
function warn(cause) {
  const offers = [...unsaved].map(([key, { save }]) => {
    const onclick = () => download({ name: `${nameIn(key)}.json`, text: save });
    return (
      save && key.startsWith("games/") && h("button", { type: "button", onclick }, `Download ${nameIn(key)}`)
    );
  });
  const words = hasUnsaved()
    ? `Not saved. ${cause}, so what you play lasts only while this page is open. Download the game to keep it.`
    : `${cause}, so a game lasts only while this page is open. You can download it as you play.`;
  showNotice("unsaved", h("p", words), offers);
}

/**
 * Say false if another tab got there first, and nothing was stored.
 * @param {Reply["written"]} written
 * @param {Map<string, number>} stamps
 */
async function keep(written, stamps) {
  const changes = new Map(unsaved);
  for (const [key, save] of Object.entries(written)) {
    const seen = unsaved.has(key) ? unsaved.get(key)?.seen : stamps.get(key);
    changes.delete(key); // the last written comes last
    changes.set(key, { save, seen });
  }
  const cause = await swap(changes).then((isStored) => (isStored ? "" : OVERTAKEN), causeOf);
  if (cause === OVERTAKEN && !hasUnsaved()) return false;
  unsaved = cause ? changes : new Map();
  if (cause) warn(cause);
  else showNotice("unsaved");
  return true;
}

let hasAsked = false;

/**
 * Reply only once what was written is stored. If another tab has written meanwhile, it is worked out again,
 * and then the game's revision refuses an answer that was given twice.
 * @param {string} request
 * @param {string | undefined} name of the game that it is about
 * @param {(lent: string) => Promise<Reply>} answer
 * @returns {Promise<Reply>}
 */
export async function withGames(request, name, answer) {
  const isWanted = (/** @type {string} */ key) => nameIn(key) === name;
  const { stamps, saves } = await read(isWanted).catch((error) => {
    if (request.startsWith("game")) warn(causeOf(error));
    return { stamps: new Map(), saves: new Map() };
  });
  const keys = new Set(stamps.keys());
  for (const [key, { save }] of unsaved) {
    keys.delete(key);
    if (save !== null) keys.add(key);
    if (save !== null && isWanted(key)) saves.set(key, save);
  }
  const reply = await answer(JSON.stringify({ keys: [...keys].reverse(), saves: Object.fromEntries(saves) }));
  if (reply.status !== 200 || Object.keys(reply.written).length === 0) return reply;
  if (!hasAsked) navigator.storage?.persist?.().catch(console.warn);
  hasAsked = true;
  return (await keep(reply.written, stamps)) ? reply : withGames(request, name, answer);
}

// Getting ready to work offline, and offering a new release. Only a tap between turns takes it.

import { api, Refusal } from "../../web/static/api.js";
import { button } from "../../web/static/controls.js";
import { desk } from "../../web/static/desk.js";
import { h } from "../../web/static/dom.js";
import { hasUnsaved } from "./games.js";
import { showNotice } from "./notices.js";
import { adopt, isKept, latest, serve, stock } from "./releases.js";

const LOOK_EVERY = 60 * 60_000; // ms

/** @type {(() => Promise<void>) | null} */
let update = null;
let isMidTurn = false;
let isOffered = false;

function offer() {
  const isDue = Boolean(update) && !isMidTurn && !hasUnsaved();
  if (isDue === isOffered) return; // or the button could be replaced under a finger
  isOffered = isDue;
  showNotice("update", isDue && [h("p", "A new version is ready."), button("Update", () => update?.())]);
}

/** @param {{status?: number}} error the new version may be just what opens the game */
function unlessDamaged(error) {
  if (error.status !== 422) throw error;
}

/** @param {{can?: string[], draft?: string} | null} reply to any request; a game's state has these */
export function noteTurn(reply) {
  if (reply?.can) isMidTurn = reply.can.includes("back");
  if (reply?.draft) isMidTurn = true;
  offer();
}

/**
 * @param {string} version that is running
 * @param {string[]} inUse its files
 * @param {(words: string) => void} tell whether it works offline
 */
export function keepUpToDate(version, inUse, tell) {
  let looked = 0;

  /** @param {import("./releases.js").Release} release */
  async function take(release) {
    // The page may have opened in Ask, or another tab may be playing.
    const name = /** @type {string | null} */ (desk.game);
    if (name && (await api("games")).includes(name)) await api("game/state", { name }).catch(unlessDamaged);
    if (isMidTurn)
      throw new Refusal([`Finish or undo the open turn in ${name} first. The update will wait.`]);
    if (hasUnsaved()) return;
    await adopt(release, inUse).catch(() => {
      throw new Refusal(["The new version could not be stored, so this one stays. Try again when online."]);
    });
    location.reload();
    await new Promise(() => {}); // so that the old version takes no later tap
  }

  async function look() {
    if (!isSecureContext) return tell("It can't work offline, as its address does not begin with https.");
    const ready = "It works offline.";
    try {
      await serve();
      const wasKept = await isKept();
      tell(wasKept ? ready : "It is being kept for use offline…");
      const release = await latest();
      await (wasKept ? stock(release) : adopt(release, inUse));
      tell(ready);
      looked = Date.now();
      update = release.version === version ? null : () => take(release);
      offer();
    } catch (error) {
      console.info("No release was fetched.", error);
      const isReady = await isKept().catch(() => false);
      tell(
        isReady ? ready : "It does not work offline yet: the download failed, or storage is full or blocked.",
      );
    }
  }

  // On a home screen the page may stay open for weeks.
  const lookAgain = () => !document.hidden && Date.now() - looked > LOOK_EVERY && look();
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", look);
  return look();
}

// Opening a shared link. It is explored on a desk of this tab's own, so the reader's stays as it is.

import { api } from "./api.js";
import { showSharedDraw } from "./ask.js";
import { showVerdict } from "./check.js";
import { button, primary, row } from "./controls.js";
import { isVisiting, leaveVisit, onFirstChange, visit } from "./desk.js";
import { $, fill, h } from "./dom.js";
import { openSheet } from "./frame.js";

/** @typedef {(mode: string) => Promise<void>} ShowMode */

const MOST_SENT = 100_000; // letters: far past a link's limit, and well within a request's

const banner = h("div", { id: "visiting" });
$("#side").prepend(banner);

/** @type {(mode: string, showMode: ShowMode) => void} */
export function showBanner(mode, showMode) {
  /** @param {{keep: boolean}} how */
  function leave(how) {
    leaveVisit(how);
    history.replaceState(null, "", mode);
    return showMode(mode);
  }
  const askToKeep = () =>
    openSheet(
      "Keep the shared position?",
      h("p", "It takes the place of your own position, draw and turn in Ask and Check. Your games stay."),
      row(primary("Replace mine", () => leave({ keep: true }))),
    );
  const words = h("p", h("b", "A shared position."), " Yours is untouched.");
  const buttons = [button("Back to mine", () => leave({ keep: false })), button("Keep it", askToKeep)];
  fill(banner, isVisiting() && mode !== "#play" && h("div.lead.doubt", words, buttons));
}

/**
 * The link stays in the address bar for as long as it is what the page shows.
 * @param {(mode: string, show?: () => Promise<void>) => Promise<void>} showMode
 */
export async function openLink(showMode) {
  const link = location.hash;
  const shared = await api("link/read", { link: link.slice(0, MOST_SENT) }).catch(async (error) => {
    await showMode("#ask");
    throw error;
  });
  const { position, result, choices, rolls, dice, ties, draw, why_not: wish, turn } = shared;
  const asked = { choices, dice: rolls, draw, position, drawn: { dice, ties } };
  visit({ position, changes: turn ?? "", draw: result && { asked, board: result } });
  const mode = turn === null ? "#ask" : "#check";
  const showDraw = result ? () => showSharedDraw(wish) : undefined;
  try {
    await showMode(mode, turn === null ? showDraw : showVerdict);
  } finally {
    onFirstChange(() => location.hash === link && history.replaceState(null, "", mode));
  }
}

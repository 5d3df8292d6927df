// Start-up, and which mode the address asks for: #ask, #check, #play/ (the saved games), #play/NAME
// or #share/… (a shared link).

import { api, catalogue } from "./api.js";
import { showAsk } from "./ask.js";
import { showCheck } from "./check.js";
import { desk, remember, restoreDesk } from "./desk.js";
import { $ } from "./dom.js";
import { closeSheet, enlargePanel } from "./frame.js";
import { gameLink, showLobby } from "./lobby.js";
import { showGame } from "./play.js";
import { run } from "./tasks.js";
import { openLink, showBanner } from "./visiting.js";

async function showPlay(path) {
  const name = path === undefined ? desk.game : decodeURIComponent(path);
  if (!name) return showLobby();
  try {
    await showGame(name);
    history.replaceState(null, "", gameLink(name));
  } catch (error) {
    remember({ game: null });
    await showLobby();
    throw error;
  }
}

const MODES = new Map([
  ["#ask", showAsk],
  ["#check", showCheck],
  ["#play", showPlay],
]);

async function route() {
  if (!catalogue.factions) {
    Object.assign(catalogue, await api("catalogue"));
    restoreDesk(() => location.hash.startsWith("#play") || route());
  }
  const [named, path] = location.hash.split("/");
  if (named.startsWith("#share")) return openLink(showMode);
  const mode = MODES.has(named) ? named : "#ask";
  await showMode(mode, () => MODES.get(mode)(path));
}

async function showMode(mode, show = MODES.get(mode)) {
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = link.hash === mode ? "page" : null;
  closeSheet();
  enlargePanel(false);
  $("#board").scrollTop = 0;
  showBanner(mode, showMode);
  await show();
}

window.addEventListener("hashchange", () => run(route));
run(route);

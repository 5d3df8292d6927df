// The site's start, ahead of `main.js`: the page's requests go to Python in a worker, and not to a server.

import { sendBy } from "../../web/static/api.js";
import { $, h } from "../../web/static/dom.js";
import { isBusy, report } from "../../web/static/tasks.js";
import { FirstLook } from "./first_look.js";
import { withGames } from "./games.js";
import { Python } from "./python.js";
import { keepUpToDate, noteTurn } from "./updates.js";

const FOLDER = new URL("../../", import.meta.url).href;

/** @type {{version: string, highs: string, packs: import("./worker.js").Packs, known: any[]}} */
const built = JSON.parse($("#built").textContent);
for (const pack of Object.values(built.packs)) pack.url = new URL(`../${pack.url}`, FOLDER).href;

const python = new Python(built.packs);
const firstLook = new FirstLook(built.version, built.known);
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {(request: string, body: {name?: string}) => Promise<{status: number, data: any}>} */
async function ask(request, body) {
  const sent = JSON.stringify(body);
  if (!python.isReady) await Promise.all([firstLook.standIn(), python.start()]);
  const reply = queue.then(() =>
    withGames(request, body.name, (lent) => python.reply({ request, body: sent, lent })),
  );
  queue = reply.catch(() => {});
  const { status, text } = await reply;
  return { status, data: JSON.parse(text) };
}

sendBy(async (/** @type {string} */ request, /** @type {object} */ body) => {
  const known = firstLook.replyTo(request, body);
  const { status, data } = known ? { status: 200, data: known } : await ask(request, body);
  if (request === "board" && status === 200) firstLook.note({ request, body, reply: data });
  noteTurn(request === "game/delete" ? { can: [] } : data);
  return { status, data };
});

const offline = h("span", { id: "offline" });
$("#board").append(
  h(
    "footer",
    `This page runs on your device, with the hybrid engine, and HiGHS ${built.highs} to check players' turns. `,
    offline,
    " ",
    h("a", { href: `${FOLDER}licences.html`, target: "_blank" }, "Licences"),
  ),
);

python
  .start()
  .catch((error) => isBusy() || report(error)) // a task that is waiting reports it itself
  .then(() => {
    const inUse = [FOLDER, ...Object.values(built.packs).map(({ url }) => url)];
    return keepUpToDate(built.version, inUse, (words) => offline.replaceChildren(words));
  });

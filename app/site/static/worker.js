// The worker: it starts Python, and then answers one request at a time. It keeps nothing, so it can be ended.

import { highsIn } from "./highs.js";
import { imported, unpack } from "./packs.js";

/** @typedef {import("./packs.js").Pack} Pack */
/** @typedef {Record<"python" | "libraries" | "cubalibre" | "highs", Pack>} Packs */
/** @typedef {{request: string, body: string, lent: string}} Job */
/**
 * @typedef {{type: "fetching" | "starting" | "working", share: number} | {type: "done", reply: string}
 *   | {type: "unfetched" | "failed", cause: string}} Report
 */

const HOME = "https://pack.invalid/";
const START = `
import gc
gc.disable()  # all that is imported stays, so looking for garbage in it is wasted
from cubalibre.app.site.worker import Worker
gc.freeze()
gc.enable()
Worker`;

/** @param {Report} report */
const tell = (report) => postMessage(report);

/** @param {unknown} error */
const fail = (error) => tell({ type: "failed", cause: String(error) });

/** @param {Pack[]} wanted */
async function fetched(...wanted) {
  const total = wanted.reduce((sum, { bytes }) => sum + bytes, 0);
  let arrived = 0;
  /** @param {number} bytes */
  const onArrival = (bytes) => {
    arrived += bytes;
    tell({ type: "fetching", share: arrived / total });
  };
  const unpacking = wanted.map((pack) => unpack(pack, onArrival));
  await Promise.allSettled(unpacking); // Chromium can crash the tab if a worker is ended with streams running
  try {
    return await Promise.all(unpacking);
  } catch (error) {
    tell({ type: "unfetched", cause: String(error) });
    throw error;
  }
}

/**
 * Pyodide takes its own files only from `fetch`, and waits for ever if it can't start its WebAssembly.
 * @param {import("./packs.js").Files} files
 * @returns {Promise<any>}
 */
async function pyodideIn(files) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) => new Response(files[String(url).slice(HOME.length)], { headers });
  WebAssembly.instantiateStreaming = (response, imports) => {
    const started = instantiateStreaming(response, imports);
    started.catch(fail);
    return started;
  };
  const [loader, runtime] = await Promise.all([files["pyodide.mjs"], files["pyodide.asm.mjs"]].map(imported));
  const pyodide = await loader.loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    createPyodideModule: runtime.default,
  });
  globalThis.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  return pyodide;
}

/**
 * @param {Packs} packs
 * @returns {Promise<(job: Job) => Promise<string>>}
 */
async function start(packs) {
  const [python, ...packages] = await fetched(packs.python, packs.libraries, packs.cubalibre);
  tell({ type: "starting", share: 0 });
  const pyodide = await pyodideIn(python);
  tell({ type: "starting", share: 0.5 });
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const [name, bytes] of packages.flatMap(Object.entries)) {
    pyodide.FS.mkdirTree(pyodide.PATH.dirname(`${folder}/${name}`));
    pyodide.FS.writeFile(`${folder}/${name}`, bytes, { canOwn: true });
  }
  /** @type {(matrix: string) => string} */
  let solve = () => "";
  const worker = pyodide.runPython(START)(
    (/** @type {string} */ matrix) => solve(matrix),
    (/** @type {number} */ steps, /** @type {number} */ limit) =>
      tell({ type: "working", share: steps / limit }),
  );
  return async ({ request, body, lent }) => {
    const reply = worker.reply(request, body, lent);
    if (reply) return reply;
    solve = await highsIn((await fetched(packs.highs))[0]);
    return worker.reply(request, body, lent);
  };
}

/** @type {((job: Job) => Promise<string>) | undefined} */
let answer;

// The first message is the `Packs`, and each later one a `Job`.
addEventListener("message", async ({ data }) => {
  try {
    const reply = answer ? await answer(data) : "";
    answer ??= await start(data);
    tell({ type: "done", reply });
  } catch (error) {
    fail(error);
  }
});

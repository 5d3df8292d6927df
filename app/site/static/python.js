// Running the worker: starting it, showing how far it has got, and ending it to cancel.

import { Refusal } from "../../web/static/api.js";
import { hideProgress, showProgress } from "./progress.js";

/** @typedef {import("./worker.js").Report} Report */
/** @typedef {{status: number, text: string, written: Record<string, string | null>}} Reply */

const NOTICED = 700; // ms of work, after which it is shown
const UNFETCHED =
  "Part of cubalibre could not be downloaded. Check the connection, then try again or reload.";
const TOO_OLD =
  "This browser is too old for cubalibre. On an iPad or iPhone, it needs version 16.4 or later.";

export class Python {
  /** @type {Promise<Worker> | null} */
  #started = null;
  isReady = false;

  /** @param {import("./worker.js").Packs} packs */
  constructor(packs) {
    this.packs = packs;
  }

  /** After a failure, the next call tries again. */
  start() {
    this.#started ??= this.#start().finally(hideProgress);
    return this.#started;
  }

  async #start() {
    if (!globalThis.DecompressionStream || !globalThis.WebAssembly) throw new Refusal([TOO_OLD]);
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const show = (/** @type {number} */ share) =>
      share < 1 ? showProgress("Loading the bots…", share) : showProgress("Starting the bots…");
    show(0);
    await this.#exchange(worker, this.packs, (report) => show(report.share));
    this.isReady = true;
    return worker;
  }

  /**
   * One job at a time.
   * @param {import("./worker.js").Job} job
   * @returns {Promise<Reply>}
   */
  async reply(job) {
    const worker = await this.start();
    const cancelling = new AbortController();
    const cancel = () => cancelling.abort(new Refusal(["Cancelled."]));
    /** @type {(words: string, share?: number) => void} */
    const show = (words, share = 1) => showProgress(words, share < 1 ? share : undefined, cancel);
    /** @type {{type: string, share?: number}} */
    let latest = { type: "working" };
    let isShown = false;
    const update = () => {
      const isFetching = latest.type === "fetching" && latest.share !== 1;
      if (isShown) show(isFetching ? "Loading the solver…" : "Working…", latest.share);
    };
    const timer = setTimeout(() => {
      isShown = true;
      update();
    }, NOTICED);
    try {
      const onProgress = (/** @type {typeof latest} */ report) => {
        latest = report;
        update();
      };
      return JSON.parse(await this.#exchange(worker, job, onProgress, cancelling.signal));
    } finally {
      clearTimeout(timer);
      hideProgress();
      // The next tap should not have to wait for all of this. If it fails, that tap will say so.
      if (!this.isReady) this.start().catch(() => {});
    }
  }

  /**
   * Python can't be interrupted without headers that a plain host does not send, so a cancel ends the worker.
   * @param {Worker} worker
   * @param {object} message
   * @param {(report: {type: string, share: number}) => void} onProgress
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>}
   */
  #exchange(worker, message, onProgress, signal) {
    return new Promise((resolve, reject) => {
      const end = (/** @type {unknown} */ error) => {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        [this.#started, this.isReady] = [null, false];
        reject(error);
      };
      const failure = (/** @type {string} */ cause) => {
        console.error(cause);
        const last = cause.trim().split("\n").at(-1);
        return new Refusal([`This is a fault in cubalibre, and nothing was changed (${last}).`], 500);
      };
      signal?.addEventListener("abort", () => end(signal.reason));
      // An error with no message is a script that did not arrive.
      worker.onerror = ({ message: cause }) => end(cause ? failure(cause) : new Refusal([UNFETCHED]));
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        if (data.type === "done") resolve(data.reply);
        else if ("share" in data) onProgress(data);
        else end(data.type === "failed" ? failure(data.cause) : new Refusal([UNFETCHED]));
      };
      worker.postMessage(message);
    });
  }
}

// Running the worker: starting it, showing how far it has got, and ending it to cancel.

import { Refusal } from "../../web/static/api.js";
import { hideProgress, showProgress } from "./progress.js";

/** @typedef {import("./worker.js").Report} Report */
/** @typedef {{type: string, share: number}} Progress */
/** @typedef {{status: number, text: string, written: Record<string, string | null>}} Reply */

const DOWNLOAD = 0.6; // of the bar, at the start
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
    /** @type {(progress: Progress) => void} */
    const show = ({ type, share }) =>
      type === "fetching"
        ? showProgress("Loading the bots…", DOWNLOAD * share)
        : showProgress("Starting the bots…", DOWNLOAD + (1 - DOWNLOAD) * share);
    show({ type: "fetching", share: 0 });
    await this.#exchange(worker, this.packs, show);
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
    let latest = { type: "working", share: 1 };
    let isShown = false;
    /** @type {(progress: Progress) => void} */
    const show = ({ type, share }) => {
      latest = { type, share };
      if (!isShown) return;
      if (share >= 1) showProgress("Working…", undefined, cancel);
      else showProgress(type === "fetching" ? "Loading the solver…" : "Working…", share, cancel);
    };
    const timer = setTimeout(() => {
      isShown = true;
      show(latest);
    }, NOTICED);
    try {
      return JSON.parse(await this.#exchange(worker, job, show, cancelling.signal));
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
   * @param {(progress: Progress) => void} onProgress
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

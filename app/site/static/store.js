// The saves in IndexedDB, under the keys of `shelf.py`. Every later release must read them.

/** @typedef {{stamp: number, save: string}} Stored a stamp is the time of writing, and never repeats for a key */
/** @typedef {{stamps: Map<string, number>, saves: Map<string, string>}} Seen */
/** @typedef {Map<string, {save: string | null, seen: number | undefined}>} Changes */

const SAVES = "saves";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * All of `work` is stored, or none. It connects anew, as Safari drops the connections of a page that sleeps.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(saves: IDBObjectStore) => Promise<T>} work
 */
async function inOneStep(mode, work) {
  const opening = indexedDB.open("cubalibre", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(SAVES).createIndex("stamp", "stamp");
  const database = await result(opening);
  try {
    const step = database.transaction(SAVES, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      step.oncomplete = resolve;
      step.onabort = () => reject(step.error);
    });
    const working = work(step.objectStore(SAVES)).catch((error) => {
      if (!step.error) step.abort();
      throw error;
    });
    return (await Promise.all([working, ended]))[0];
  } finally {
    database.close();
  }
}

/** @param {IDBObjectStore} saves */
async function stampsIn(saves) {
  /** @type {Seen["stamps"]} */
  const stamps = new Map();
  const walk = saves.index("stamp").openKeyCursor();
  for (let at = await result(walk); at; at = await result(walk)) {
    stamps.set(String(at.primaryKey), Number(at.key));
    at.continue();
  }
  return stamps;
}

/**
 * Every key's stamp, and the saves that are `wanted`.
 * @param {(key: string) => boolean} wanted
 * @returns {Promise<Seen>}
 */
export const read = (wanted) =>
  inOneStep("readonly", async (store) => {
    const [stamps, saves] = [await stampsIn(store), new Map()];
    for (const key of [...stamps.keys()].filter(wanted)) saves.set(key, (await result(store.get(key))).save);
    return { stamps, saves };
  });

/**
 * Store the changes and say true, unless any of their keys has been written since it was seen.
 * @param {Changes} changes
 */
export const swap = (changes) =>
  inOneStep("readwrite", async (store) => {
    const stamps = await stampsIn(store);
    if ([...changes].some(([key, { seen }]) => stamps.get(key) !== seen)) return false;
    const stamp = Math.max(Date.now(), 1 + Math.max(...stamps.values()));
    for (const [key, { save }] of changes) {
      if (save === null) store.delete(key);
      else store.put(/** @type {Stored} */ ({ stamp, save }), key);
    }
    return true;
  });

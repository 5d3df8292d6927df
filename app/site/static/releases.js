// Keeping a release for use offline. Each file's name holds a hash, so releases share one cache without mixing.
// The one index.html in it says which release runs, and replacing that is the whole of an update.

/** @typedef {{page: string, version: string, files: Record<string, string>}} Release files have checksums */

const HOME = new URL("../../../", import.meta.url).href;
const INDEX = `${HOME}index.html`;

const opened = () => caches.open(`cubalibre ${HOME}`); // as in service_worker.js

/**
 * Fetch whatever the cache lacks of a release. It throws unless all of it has come, undamaged.
 * @param {Release} release
 */
export async function stock({ files }) {
  const cache = await opened();
  const one = async (/** @type {[string, string]} */ [path, integrity]) => {
    if (await cache.match(HOME + path)) return;
    const get = (/** @type {RequestCache} */ mode) => fetch(HOME + path, { integrity, cache: mode });
    await cache.put(HOME + path, await get("force-cache").catch(() => get("reload")));
  };
  await Promise.all(Object.entries(files).map(one));
}

/**
 * Make a release the one that opens from now on. The files that are `inUse` stay, for other open tabs.
 * @param {Release} release
 * @param {string[]} inUse addresses, or their beginnings
 */
export async function adopt(release, inUse) {
  await stock(release);
  const cache = await opened();
  await cache.put(
    INDEX,
    new Response(release.page, { headers: { "Content-Type": "text/html; charset=utf-8" } }),
  );
  const kept = [INDEX, ...inUse, ...Object.keys(release.files).map((path) => HOME + path)];
  for (const file of await cache.keys())
    if (!kept.some((url) => file.url.startsWith(url))) await cache.delete(file);
}

export const isKept = async () => Boolean(await (await opened()).match(INDEX));

/** @returns {Promise<Release>} the host's */
export async function latest() {
  const response = await fetch(`${HOME}release.json`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`release.json gave ${response.status}`);
  return response.json();
}

/** Resolves once the cache is being served. */
export async function serve() {
  await navigator.serviceWorker.register(`${HOME}service_worker.js`);
  await navigator.serviceWorker.ready;
}

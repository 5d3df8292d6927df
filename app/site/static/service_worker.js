// Serves what `releases.js` has kept, and leaves the rest to the network. It knows no release of its own.

const worker = /** @type {any} */ (globalThis);
const home = worker.registration.scope;

/** @param {Request} request */
async function answer(request) {
  const url = request.url.split(/[?#]/)[0];
  const wanted = url === home ? `${home}index.html` : url;
  const options = { cacheName: `cubalibre ${home}`, ignoreVary: true };
  return (await caches.match(wanted, options).catch(() => null)) ?? fetch(request);
}

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));

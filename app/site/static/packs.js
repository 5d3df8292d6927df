// Python, the package and HiGHS come as gzipped tar files, which are small whether or not the host compresses.

/** @typedef {{url: string, bytes: number}} Pack */
/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files */

const BLOCK = 512;

/** @param {Uint8Array<ArrayBuffer>} tar */
function filesIn(tar) {
  /** @type {Files} */
  const files = {};
  const text = new TextDecoder();
  for (let at = 0; tar[at]; ) {
    /** @type {(from: number, length: number) => string} */
    const field = (from, length) => text.decode(tar.subarray(at + from, at + from + length)).split("\0")[0];
    const size = Number.parseInt(field(124, 12), 8);
    const name = [field(345, 155), field(0, 100)].filter(Boolean).join("/");
    files[name] = tar.subarray(at + BLOCK, at + BLOCK + size);
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
  return files;
}

/**
 * @param {Pack} pack
 * @param {(bytes: number) => void} onArrival
 */
export async function unpack({ url }, onArrival) {
  // On a first visit, the service worker may have come too late to serve this worker.
  const kept = async () => caches.match(url); // it fails where storage is blocked
  const response = (await kept().catch(() => null)) ?? (await fetch(url));
  if (!response.ok || !response.body) throw new Error(`${url} gave ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let { value } = await reader.read(); value; { value } = await reader.read()) {
    chunks.push(value);
    onArrival(value.length);
  }
  const tar = new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip"));
  return filesIn(new Uint8Array(await new Response(tar).arrayBuffer()));
}

/** @param {Uint8Array<ArrayBuffer>} script */
export const imported = (script) =>
  import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));

// Talking to the server.

import { untilReleased } from "./pressing.js";

/** What went wrong, in words. */
export class Refusal extends Error {
  constructor(faults, status = 0) {
    super(faults.join("\n"));
    Object.assign(this, { faults, status });
  }
}

/** The reply to one of the requests that `api.py` lists. */
export async function api(request, body = {}) {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response;
  try {
    response = await fetch(`/api/${request}`, post);
  } catch {
    throw new Refusal(["The server does not answer. Check that cubalibre serve is running, then try again."]);
  }
  const data = await response.json();
  await untilReleased();
  if (!response.ok) throw new Refusal(data.faults, response.status);
  return data;
}

/**
 * The game's Factions, spaces, pieces, cards and rulings. `main.js` fills it in.
 * @type {Record<string, any>}
 */
export const catalogue = {};

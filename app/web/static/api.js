// Talking to the server.

import { untilReleased } from "./pressing.js";

/** What went wrong, in words. */
export class Refusal extends Error {
  constructor(faults, status = 0) {
    super(faults.join("\n"));
    Object.assign(this, { faults, status });
  }
}

async function toServer(request, body) {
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
  return { status: response.status, data: await response.json() };
}

let send = toServer;

/** The site has no server, and answers by itself. */
export const sendBy = (other) => (send = other);

export const hasServer = () => send === toServer;

/** The reply to one of the requests that `api.py` lists. */
export async function api(request, body = {}) {
  const { status, data } = await send(request, body);
  await untilReleased();
  if (status !== 200) throw new Refusal(data.faults, status);
  return data;
}

/**
 * The game's Factions, spaces, pieces, cards and rulings. `main.js` fills it in.
 * @type {Record<string, any>}
 */
export const catalogue = {};

// Requests to the server. One that finds it away or busy is repeated until it is answered or aborted.

import { clear, notify } from "./notices.js";

const BUSY = 503;
const LONGEST_PAUSE_MS = 3000;
const tickets = new Set();

/** An answer that says no; asking again would not help. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message.trim());
    this.status = status;
  }
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// The server cannot see that a request was dropped, so it is told.
const cancel = (ticket) => fetch(`api/cancel?ticket=${ticket}`, { keepalive: true }).catch(() => {});
addEventListener("pagehide", () => tickets.forEach(cancel));

/** Returns the status and the whole body, or no status if the connection failed. */
async function attempt(path, query, signal) {
  const ticket = Math.random().toString(36).slice(2);
  const drop = () => cancel(ticket);
  signal.throwIfAborted();
  signal.addEventListener("abort", drop);
  tickets.add(ticket);
  try {
    const response = await fetch(`api/${path}?${new URLSearchParams({ ...query, ticket })}`, { signal });
    return { status: response.status, body: await response.blob() };
  } catch {
    signal.throwIfAborted();
    return {};
  } finally {
    signal.removeEventListener("abort", drop);
    tickets.delete(ticket);
  }
}

/** Returns the answer as a Blob, or throws a Refusal. */
export async function request(path, query, signal) {
  for (let wait = 250; ; wait = Math.min(2 * wait, LONGEST_PAUSE_MS)) {
    const { status, body } = await attempt(path, query, signal);
    if (status) clear("outage");
    else notify("outage", "The server does not answer. The map will carry on when it is back.", { busy: true });
    if (status === 200) return body;
    if (status && status !== BUSY) throw new Refusal(status, await body.text());
    await pause(wait);
  }
}

export async function requestJson(path, query, signal) {
  const text = await (await request(path, query, signal)).text();
  signal.throwIfAborted();
  return JSON.parse(text);
}

/** Returns a function that gives a new signal at each call, and aborts the one it gave before. */
export function latest() {
  let controller;
  return () => {
    controller?.abort();
    return (controller = new AbortController()).signal;
  };
}

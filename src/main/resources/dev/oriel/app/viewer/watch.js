// Asks the server, over and over, what has become of the command line's files. That also shows an idle page a restart.

import { clear, notify } from "./notices.js";
import { pause, requestJson } from "./server.js";

const EVERY_MS = 400;

/** `onStatus` hears each answer: the edition, the seed if one was named, and any fault in the files. */
export async function watch(onStatus) {
  for (;;) {
    await pause(EVERY_MS);
    await requestJson("status", {}, new AbortController().signal).then(onStatus, () => {});
  }
}

let last = "";

/** Shows a fault in the files until it is mended. One that was dismissed does not come back. */
export function showFault(fault = "") {
  if (fault === last) return;
  last = fault;
  if (fault) notify("file", `The map keeps the last good world, because of a fault: ${fault}`);
  else clear("file");
}

// The readout of one site's spin.

import { inRange } from "./coordinates.js";
import { element } from "./dom.js";
import { swatch } from "./panel.js";
import { latest, pause, requestJson } from "./server.js";

const reading = latest();
let last = {};

/** Reads a site of the world that is shown. If either is undefined, the readout is hidden. */
export async function read(shown, site, onError) {
  const place = shown && site && inRange(site.x) && inRange(site.y) ? `${site.x}, ${site.y}` : "";
  if (shown === last.shown && place === last.place) return;
  last = { shown, place };
  const signal = reading();
  element("pointer").hidden = !place;
  element("site").textContent = place;
  element("swatch").style.background = "none";
  element("spin").textContent = "…";
  if (!place) return;
  try {
    await pause(30); // A moving pointer asks for nothing.
    const value = await requestJson("spin", { ...shown.world, x: site.x, y: site.y }, signal);
    const index = shown.facts.spins.findIndex((spin) => spin.value === value);
    const { name } = shown.facts.spins[index];
    swatch(element("swatch"), shown, index);
    element("spin").textContent = name === String(value) ? name : `${value} (${name})`;
  } catch (error) {
    if (signal.aborted) return;
    last = {};
    element("spin").textContent = "?";
    onError(error);
  }
}

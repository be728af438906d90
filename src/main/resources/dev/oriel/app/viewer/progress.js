// How long a view should take, and the card that counts it down.

import { element } from "./dom.js";
import { NEAREST_ZOOM } from "./map.js";

/** A new world starts at a zoom whose view takes so many seconds, or little more than its smallest view does. */
const PATIENCE = 4;

/** A wait is put in words from this many seconds on. */
const WORTH_SAYING = 2;

/** Each request pays for a rim around its sites, and threads share all but the first rim. */
function seconds({ pace: { secondsPerSite, rim, threads }, request }, sites) {
  const requests = Math.max(1, Math.ceil(sites / request.mostSites));
  const work = requests * (Math.sqrt(sites / requests) + rim) ** 2;
  return secondsPerSite * (rim ** 2 + (work - rim ** 2) / threads);
}

export const inWords = (time) => (time < 90 ? `${Math.ceil(time)} s` : `${Math.round(time / 60)} minutes`);

/** The seconds that all of the map would take at a zoom. */
export function viewSeconds(facts, zoom) {
  const { clientWidth, clientHeight } = element("map");
  return seconds(facts, (clientWidth * clientHeight) / 4 ** zoom);
}

/** Returns a zoom, or a nearer one if its view would be slow. */
export function quickZoom(facts, zoom) {
  const limit = Math.max(PATIENCE, 1.5 * seconds(facts, 0));
  return zoom < NEAREST_ZOOM && viewSeconds(facts, zoom) > limit ? quickZoom(facts, zoom + 1) : zoom;
}

let coming = { tiles: 0 };

/** Says that so many tiles, with so many sites, are still to come. */
export function showProgress(facts, tiles, sites) {
  if (sites !== coming.sites) coming = { tiles, sites, since: performance.now(), expected: facts ? seconds(facts, sites) : 0 };
  element("loading").hidden = !tiles;
  element("map").ariaBusy = tiles > 0;
  tick();
}

function tick() {
  const { tiles, since, expected } = coming;
  if (!tiles) return;
  const spent = (performance.now() - since) / 1000;
  const time = Math.max(expected, spent) < WORTH_SAYING ? "…" : spent < expected ? `: about ${inWords(expected - spent)}` : `: ${inWords(spent)} so far`;
  element("loading").textContent = `Sampling ${tiles} ${tiles === 1 ? "tile" : "tiles"}${time}`;
}

setInterval(tick, 1000);

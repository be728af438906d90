// The address's fragment holds the whole state: a world's query, the view, and the marked site. So a link shares the
// view, and the browser's history is the map's.

import { coordinate } from "./coordinates.js";
import { FARTHEST_ZOOM, NEAREST_ZOOM } from "./map.js";

/** Steps from one control that come quicker than this, as from a held key, are one step in the history. */
const SAME_STEP_MS = 800;

/** Browsers ignore a page that writes its address too often, so amendments wait for a lull of this length. */
const LULL_MS = 150;

let last = {};
let lull;
let amendment;

function amend() {
  if (amendment && amendment !== location.hash) history.replaceState(null, "", amendment);
  amendment = undefined;
}

/** Returns the state in the address, or throws a RangeError. The place, the zoom and the mark may be undefined. */
export function readAddress() {
  last = {};
  amendment = undefined;
  const { x, y, zoom, mark, ...world } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (zoom !== undefined && !(/^-?\d$/.test(zoom) && zoom >= FARTHEST_ZOOM && zoom <= NEAREST_ZOOM)) {
    throw new RangeError(`zoom must be a whole number from ${FARTHEST_ZOOM} to ${NEAREST_ZOOM}, not "${zoom}".`);
  }
  const site = mark?.split(",").map(coordinate);
  if (site && site.length !== 2) throw new RangeError(`mark must be an x and a y, not "${mark}".`);
  const place = x === undefined && y === undefined ? undefined : { x: coordinate(x ?? "0"), y: coordinate(y ?? "0") };
  return { world, place, zoom: zoom && Number(zoom), mark: site && { x: site[0], y: site[1] } };
}

/** Writes a state. One that has a cause, such as a jump, is a new step in the history; others amend the present step. */
export function writeAddress({ world, view, mark }, cause) {
  const fragment = `#${new URLSearchParams(world)}${mark ? `&mark=${mark.x},${mark.y}` : ""}&${new URLSearchParams(view)}`;
  if (fragment === (amendment ?? location.hash)) return;
  const isStep = cause && !(cause === last.cause && performance.now() - last.time < SAME_STEP_MS);
  if (cause) last = { cause, time: performance.now() };
  if (isStep) {
    amend();
    history.pushState(null, "", fragment);
    return;
  }
  amendment = fragment;
  if (!lull) amend();
  clearTimeout(lull);
  lull = setTimeout(() => {
    lull = undefined;
    amend();
  }, LULL_MS);
}

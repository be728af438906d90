// Joins the map, the panel and the address. The map never shows a world other than the one that the address names: when
// that cannot be shown, it is blank, and a notice says why.

import { readAddress, writeAddress } from "./address.js";
import { coordinate } from "./coordinates.js";
import { element, offer, release } from "./dom.js";
import { EndlessMap } from "./map.js";
import { clear, notify } from "./notices.js";
import { Panel } from "./panel.js";
import { read } from "./readout.js";
import { copyLink, savePicture, saveSpec } from "./saving.js";
import { latest, requestJson } from "./server.js";
import { TileLoader } from "./tiles.js";

const OTHER_EDITION = 409;
const RULER_PIXELS = 64;
const PATIENCE_MS = 400;

const choosing = latest();
let menu; // The menu of the world that the address names, if it names one.
let shown; // That world's query and facts, once it is on the map.

const loader = new TileLoader({ onProgress: showProgress, onError: failed });
const map = new EndlessMap(element("map"), loader, {
  onMove: () => remember(),
  onMark: () => marked(),
  onPoint: (site) => read(shown, site ?? map.mark, failed),
});
const panel = new Panel(choose);

function showProgress(tiles, failures) {
  element("loading").hidden = !tiles;
  element("loading").textContent = `Sampling ${tiles} ${tiles === 1 ? "tile" : "tiles"}…`;
  element("map").ariaBusy = tiles > 0;
  if (!failures) clear("tiles");
}

function failed(error) {
  if (error.status === OTHER_EDITION) startAgain(menu.world, error);
  else notify("tiles", `Part of the map is missing: ${error.message}`, { actions: [{ label: "Try again", run: () => loader.retry() }] });
}

/** The server has other tables under this model's name, so the old parameters mean nothing. */
function startAgain({ model, seed }, error) {
  blank();
  choose({ model, ...(seed && { seed }) }, undefined, { fromLink: true });
  notify("edition", error.message);
}

function blank() {
  shown = undefined;
  map.clear();
  panel.describe();
  read();
}

/** Shows the view in the page, and writes it into the address. */
function remember(cause) {
  const { x, y, zoom } = map.view;
  offer(element("x"), x);
  offer(element("y"), y);
  element("jump").classList.toggle("long", `${x}`.length > 8 || `${y}`.length > 8);
  element("ruler").textContent = `${RULER_PIXELS / 2 ** zoom} sites`;
  if (menu) writeAddress({ world: menu.world, view: map.view, mark: map.mark }, cause);
}

function marked(cause) {
  remember(cause);
  read(shown, map.mark, failed);
}

/** Goes to the world that a query names. The zoom becomes the new model's own, if it was the old model's. */
async function choose(query, cause, { fromLink = false, ownZoom = menu?.zoom === map.view.zoom } = {}) {
  const signal = choosing();
  let next;
  try {
    next = await requestJson("menu", query, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (error.status === OTHER_EDITION) startAgain(query, error);
    else if (fromLink) refuseLink(error);
    else if (shown) notify("world", error.message);
    else refuse(error);
    return;
  }
  menu = next;
  panel.show(menu);
  clear("world");
  if (cause) clear("edition");
  if (ownZoom && menu.zoom !== map.view.zoom) {
    blank();
    map.view = { ...map.view, zoom: menu.zoom };
  }
  remember(cause);
  if (JSON.stringify(shown?.world) !== JSON.stringify(menu.world)) await build(menu.world, signal);
}

async function build(world, signal) {
  shown = undefined;
  map.fade();
  read();
  const waiting = setTimeout(() => notify("world", "Checking that this model is within reach…", { busy: true }), PATIENCE_MS);
  try {
    const facts = await requestJson("world", world, signal).finally(() => clearTimeout(waiting));
    shown = { world, facts };
    clear("world");
    if (map.view.zoom < facts.farthestZoom) notify("world", "The map has zoomed in, as this world is too costly to show from further out.", { brief: true });
    panel.describe(facts);
    map.show(world, facts.farthestZoom);
    marked();
  } catch (error) {
    if (signal.aborted) return;
    if (error.status === OTHER_EDITION) return startAgain(world, error);
    refuse(error);
    await offerRemedies(world, error, signal);
  }
}

function refuse(error, actions) {
  blank();
  notify("world", error.message, { actions });
}

async function offerRemedies(world, error, signal) {
  notify("remedies", "Looking for a value that works…", { busy: true });
  signal.addEventListener("abort", () => clear("remedies"));
  const remedies = await requestJson("remedies", world, signal).catch(() => []);
  if (signal.aborted) return;
  clear("remedies");
  refuse(error, remedies.map((remedy) => ({ label: `Use ${remedy.change}`, run: () => choose(remedy.world, {}) })));
}

async function refuseLink(error) {
  const signal = choosing();
  menu = undefined;
  refuse(new Error(`This link cannot be shown: ${error.message}`), [{ label: "Go to the start", run: () => location.assign("#") }]);
  await requestJson("menu", {}, signal).then((start) => panel.show(start), () => {});
}

function showMisreading(input, message) {
  for (const axis of "xy") element(axis).ariaInvalid = element(axis) === input ? "true" : null;
  element("misread").hidden = !input;
  element("misread").textContent = message ?? "";
  input?.focus();
}

function jump() {
  const site = {};
  for (const axis of "xy") {
    try {
      site[axis] = coordinate(element(axis).value);
    } catch (error) {
      return showMisreading(element(axis), error.message);
    }
  }
  showMisreading();
  release(element("jump"));
  map.view = { ...site, zoom: map.view.zoom };
  map.mark = site;
  marked({});
}

function followAddress() {
  [...document.forms].forEach(release);
  showMisreading();
  clear("edition");
  let state;
  try {
    state = readAddress();
  } catch (error) {
    return refuseLink(error);
  }
  const { world, x, y, zoom, mark } = state;
  if (JSON.stringify(world) !== JSON.stringify(shown?.world)) {
    menu = undefined;
    blank();
  }
  map.view = { x, y, zoom: zoom ?? map.view.zoom };
  map.mark = mark;
  marked();
  choose(world, undefined, { fromLink: true, ownZoom: zoom === undefined });
}

element("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  jump();
});
element("share").addEventListener("click", copyLink);
element("picture").addEventListener("click", () => savePicture(menu.world, map.box, map.view.zoom));
element("spec").addEventListener("click", () => saveSpec(menu.world));
addEventListener("hashchange", followAddress);
followAddress();

// Joins the map, the panel and the address. The map never passes off another world for the one that the address names:
// until that can be shown, it is grey or blank, and a notice says why.

import { readAddress, writeAddress } from "./address.js";
import { coordinate } from "./coordinates.js";
import { element, offer, release } from "./dom.js";
import { EndlessMap } from "./map.js";
import { clear, notify } from "./notices.js";
import { Panel } from "./panel.js";
import { inWords, quickZoom, showProgress, viewSeconds } from "./progress.js";
import { read } from "./readout.js";
import { copyLink, savePicture, saveSpec } from "./saving.js";
import { latest, pause, requestJson } from "./server.js";
import { TileLoader } from "./tiles.js";
import { showFault, watch } from "./watch.js";

const OTHER_EDITION = 409;
const GIVEN = "given";
const RULER_PIXELS = 64;
const PATIENCE_MS = 400;

const choosing = latest();
let asking; // The signal of a choice whose menu has not come yet.
let menu; // The menu of the world that the address names, if it names one.
let shown; // That world's query and facts, once it is on the map.
let autoZoom; // The zoom that the page last chose itself. Once the user has chosen another, a new model keeps theirs.

const loader = new TileLoader({ onProgress, onError: failed });
const map = new EndlessMap(element("map"), loader, {
  onMove: () => remember(),
  onMark: () => marked(),
  onPoint: (site) => read(shown, site ?? map.mark, failed),
});
const panel = new Panel(choose);

function onProgress(tiles, sites, failures) {
  showProgress(shown?.facts, tiles, sites);
  if (failures) return panel.age.pause();
  clear("tiles");
  if (shown && !tiles && !asking) panel.age.drawn();
}

function failed(error) {
  if (error.status === OTHER_EDITION) renew();
  else notify("tiles", `Part of the map is missing: ${error.message}`, { actions: [{ label: "Try again", run: () => loader.retry() }] });
}

/** Follows an edit of the model's file, or a restart. Only a server that was restarted with another seed imposes it. */
function onStatus(status) {
  const isGiven = menu?.world.model === GIVEN;
  showFault(isGiven ? status.fault : "");
  if (isGiven && (status.edition !== menu.world.edition || status.seed !== menu.status.seed)) renew();
}

function renew() {
  if (!asking && menu) choose(menu.world, undefined, { fromLink: true, renewing: true, keepZoom: true });
}

/** Takes the world off the map, and leaves its picture in grey. */
function withdraw() {
  shown = undefined;
  map.fade();
  read();
}

/** Shows the view in the page, and writes it into the address. */
function remember(cause) {
  const { x, y, zoom } = map.view;
  offer(element("x"), x);
  offer(element("y"), y);
  element("jump").classList.toggle("long", `${x}`.length > 8 || `${y}`.length > 8);
  const sites = RULER_PIXELS / 2 ** zoom;
  element("ruler").textContent = `${sites} ${sites === 1 ? "site" : "sites"}`;
  if (menu) writeAddress({ world: menu.world, view: map.view, mark: map.mark }, cause);
}

function marked(cause) {
  remember(cause);
  read(shown, map.mark, failed);
}

/** Returns the menu for a query. If its model has changed so much that its settings mean nothing, they are dropped. */
async function requestMenu(query, signal, renewing) {
  try {
    return await requestJson("menu", query, signal);
  } catch (error) {
    if (error.status !== OTHER_EDITION && !renewing) throw error;
    return requestJson("menu", { model: query.model ?? GIVEN, ...(query.seed && { seed: query.seed }) }, signal);
  }
}

/** Goes to the world that a query names. With `keepZoom` the view stays even if it is slow; with `home` it goes to the model's own place. */
async function choose(query, cause, { fromLink = false, renewing = false, keepZoom = panel.age.isPlaying, home = false } = {}) {
  const signal = (asking = choosing());
  const old = menu;
  try {
    let next = await requestMenu(query, signal, renewing);
    const { seed } = next.status;
    if (old && next.world.model === GIVEN && seed !== undefined && seed !== old.status.seed) {
      next = await requestJson("menu", { ...next.world, seed }, signal);
    }
    menu = next;
  } catch (error) {
    if (signal.aborted) return;
    panel.age.pause();
    panel.restore();
    return fromLink ? refuseLink(error) : notify("world", error.message);
  } finally {
    if (asking === signal) asking = undefined;
  }
  panel.show(menu);
  clear("world");
  if (cause) clear("seed");
  if (!renewing && fromLink && query.edition && query.edition !== menu.world.edition) {
    notify("edition", "The model has changed since this link was made, and the map shows it as it is now.", { brief: true });
  }
  const isNew = JSON.stringify(shown?.world) !== JSON.stringify(menu.world);
  if (isNew) withdraw();
  const isOtherModel = old && source(old.world) !== source(menu.world);
  if (menu.place && (home || (renewing && isOtherModel))) map.view = { x: BigInt(menu.place.x), y: BigInt(menu.place.y), zoom: map.view.zoom };
  const mayZoom = (isOtherModel || old?.zoom !== menu.zoom) && autoZoom === map.view.zoom;
  if (mayZoom) setZoom(menu.zoom);
  else if (map.view.zoom === menu.zoom) autoZoom = menu.zoom;
  remember(cause);
  if (isNew) await build(menu.world, signal, { keepZoom: keepZoom && !mayZoom, quietly: mayZoom });
  else if (element("loading").hidden) panel.age.drawn();
}

/** What stays the same when a model's file is edited. */
const source = ({ model, edition = "" }) => `${model} ${edition.split("-")[0]}`;

function setZoom(zoom) {
  map.view = { ...map.view, zoom };
  autoZoom = zoom;
}

/** Returns a button for each setting that the server offers in place of a world. */
async function offers(path, world, signal) {
  const remedies = await requestJson(path, world, signal).catch(() => []);
  return remedies.map((remedy) => ({ label: `Use ${remedy.change}`, run: () => choose(remedy.world, {}) }));
}

/** Says that a world is being checked, until a signal. The verdict on an equilibrium may be slow, so an age is offered meanwhile. */
async function sayChecking(world, signal) {
  await pause(PATIENCE_MS);
  if (signal.aborted) return;
  notify("world", "Checking that this model is within reach…", { busy: true });
  await pause(4 * PATIENCE_MS);
  if (signal.aborted || menu?.age.value !== "none") return;
  const actions = await offers("ages", world, signal);
  if (!signal.aborted) notify("world", "Still checking that its equilibrium is within reach…", { busy: true, actions });
}

async function build(world, signal, { keepZoom, quietly }) {
  const checking = new AbortController();
  sayChecking(world, checking.signal);
  try {
    const facts = await requestJson("world", world, signal).finally(() => checking.abort());
    clear("world");
    const wide = map.view.zoom;
    const near = Math.max(facts.farthestZoom, keepZoom ? wide : quickZoom(facts, wide));
    if (near > wide) {
      if (autoZoom === wide) setZoom(near);
      else map.view = { ...map.view, zoom: near };
      const why = wide < facts.farthestZoom ? "this world is too costly to show from further out" : `the wider view would take about ${inWords(viewSeconds(facts, wide))}`;
      if (!quietly) notify("world", `The map has zoomed in, as ${why}.`, { brief: true });
    }
    shown = { world, facts };
    panel.describe(shown);
    map.show(shown);
    marked();
  } catch (error) {
    if (signal.aborted) return;
    if (error.status === OTHER_EDITION) return renew();
    panel.age.pause();
    panel.describe();
    await offerRemedies(world, error, signal);
  }
}

/** Shows a refusal, and adds a button for each remedy as it is found. An age is found at once, so it comes first. */
async function offerRemedies(world, error, signal) {
  const actions = [];
  notify("world", error.message);
  notify("remedies", "Looking for a value that works…", { busy: true });
  signal.addEventListener("abort", () => clear("remedies"));
  for (const path of ["ages", "remedies"]) {
    const found = await offers(path, world, signal);
    if (signal.aborted) return;
    actions.push(...found);
    if (found.length) notify("world", error.message, { actions });
  }
  clear("remedies");
}

async function refuseLink(error) {
  const signal = choosing();
  menu = asking = undefined;
  blank();
  notify("world", `This link cannot be shown: ${error.message}`, { actions: [{ label: "Go to the start", run: () => location.assign("#") }] });
  await requestJson("menu", {}, signal).then((start) => panel.show(start), () => {});
}

function blank() {
  withdraw();
  map.clear();
  panel.describe();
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

async function followAddress() {
  [...document.forms].forEach(release);
  showMisreading();
  panel.age.pause();
  let state;
  try {
    state = readAddress();
  } catch (error) {
    return refuseLink(error);
  }
  const { world, place, zoom, mark } = state;
  menu = undefined;
  if (JSON.stringify(world) !== JSON.stringify(shown?.world)) blank();
  map.view = { ...(place ?? { x: 0n, y: 0n }), zoom: zoom ?? map.view.zoom };
  autoZoom = zoom === undefined ? map.view.zoom : undefined;
  map.mark = mark;
  marked();
  return choose(world, undefined, { fromLink: true, keepZoom: zoom !== undefined, home: !place });
}

/** A link keeps its own seed, even where the command line named another. */
function offerOwnSeed() {
  const { world, status } = menu ?? {};
  if (world?.model !== GIVEN || status.seed === undefined || status.seed === world.seed) return;
  const use = { label: `Use seed ${status.seed}`, run: () => choose({ ...menu.world, seed: status.seed }, {}) };
  notify("seed", `This link has the seed ${world.seed}, and the server was started with ${status.seed}.`, { actions: [use] });
}

element("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  jump();
});
element("share").addEventListener("click", copyLink);
element("picture").addEventListener("click", () => savePicture(menu.world, map.box, map.view.zoom));
element("spec").addEventListener("click", () => saveSpec(menu.world));
addEventListener("hashchange", followAddress);
watch(onStatus);
followAddress().then(offerOwnSeed);

// The controls around the map. The address's fragment holds the whole state, so a link shares the view.

import { EndlessMap, clamp, inRange, request } from "./map.js";

const STARTS = {
  ising: { beta: "0.4", field: "0" },
  autologistic: { alpha: "-2.2", beta: "1.2" },
  potts: { q: "5", beta: "1" },
  "hard-core": { lambda: "2.5" },
  colouring: { q: "6" },
  "monomer-dimer": { lambda: "0.7" },
};
const WIDEST_PICTURE = 4096;

const element = (id) => document.getElementById(id);
const choices = await (await fetch("api/choices")).json();
let shown; // The query and the facts of the world on the map, if there is one.
let loading = new AbortController();
let pointing = new AbortController();

const map = new EndlessMap(element("map"), { onMove: remember, onPoint: point, onError: (error) => notify(error.message) });

function notify(message = "") {
  element("notice").textContent = message;
  element("notice").hidden = !message;
}

/** Reads a whole number such as -7, 1,000, 1e12 or 2^60-1, without ever rounding it. */
function coordinate(text) {
  const parts = /^([+-]?)(\d+)(?:([e^])(\d{1,2}))?([+-]\d+)?$/i.exec(text.replace(/[\s,_]/g, ""));
  if (parts) {
    const [, sign, digits, operator, power = "0", offset = "0"] = parts;
    const size = operator === "^" ? BigInt(digits) ** BigInt(power) : BigInt(digits) * 10n ** BigInt(power);
    const value = (sign === "-" ? -size : size) + BigInt(offset);
    if (inRange(value)) return value;
  }
  throw new Error(`"${text}" is not a whole number from -2^62 to 2^62.`);
}

function worldQuery() {
  const query = new URLSearchParams({ model: element("model").value });
  for (const input of element("parameters").querySelectorAll("input")) query.set(input.id, input.value.trim());
  if (!element("lattice").disabled) query.set("lattice", element("lattice").value);
  query.set("seed", element("seed").value.trim());
  return query.toString();
}

function layOutParameters(values) {
  const model = element("model").value;
  const names = choices.models.find(({ name }) => name === model)?.parameters ?? [];
  element("lattice").disabled = model === "given";
  element("lattice").parentElement.hidden = model === "given";
  element("parameters").replaceChildren(...names.map((name) => {
    const label = document.createElement("label");
    const input = Object.assign(document.createElement("input"), { id: name, type: "number", step: name === "q" ? 1 : "any" });
    input.value = values.get(name) ?? STARTS[model][name];
    label.append(name, input);
    return label;
  }));
}

function swatch(colour) {
  const square = document.createElement("i");
  square.style.background = colour;
  return square;
}

async function showWorld() {
  loading.abort();
  pointing.abort();
  const { signal } = (loading = new AbortController());
  const query = worldQuery();
  shown = undefined;
  map.show();
  element("legend").replaceChildren();
  element("formula").textContent = "";
  element("pointer").hidden = true;
  remember();
  const waiting = setTimeout(() => notify("Checking that this model is within reach…"), 400);
  try {
    const facts = await (await request(`world?${query}`, signal)).json();
    shown = { query, facts };
    element("legend").append(...facts.spins.map(({ name, colour }) => {
      const entry = document.createElement("li");
      entry.append(swatch(colour), name);
      return entry;
    }));
    element("formula").textContent = `Weight: ${facts.formula}. Sampled by ${facts.method}.`;
    notify();
    map.show(query, facts.farthestZoom, facts.nearestZoom);
  } catch (error) {
    if (!signal.aborted) notify(error.message);
  } finally {
    clearTimeout(waiting);
  }
}

async function point({ x, y }) {
  if (!shown || (element("site").textContent === `${x}, ${y}` && !pointing.signal.aborted)) return;
  pointing.abort();
  const { signal } = (pointing = new AbortController());
  const { query, facts } = shown;
  element("pointer").hidden = !inRange(x) || !inRange(y);
  element("site").textContent = `${x}, ${y}`;
  element("spin").textContent = "…";
  try {
    await new Promise((resolve) => setTimeout(resolve, 30)); // A moving pointer asks for nothing.
    const value = Number(await (await request(`spin?${query}&x=${x}&y=${y}`, signal)).text());
    const { name, colour } = facts.spins.find((spin) => spin.value === value);
    element("swatch").style.background = colour;
    element("spin").textContent = name === String(value) ? name : `${value} (${name})`;
  } catch {
    // The pointer has moved on; or the tiles fail too, and say why.
  }
}

/** Writes the state into the address, the coordinate boxes and the links that save. */
function remember() {
  const { x, y, zoom } = map.view;
  const query = worldQuery();
  history.replaceState(null, "", `#${query}&x=${clamp(x)}&y=${clamp(y)}&zoom=${zoom}`);
  [element("x").value, element("y").value] = [clamp(x), clamp(y)];
  const scale = 2 ** Math.max(0, zoom);
  const [width, height] = [innerWidth, innerHeight].map((pixels) => Math.ceil(Math.min(pixels / 2 ** zoom, WIDEST_PICTURE / scale)));
  const corner = `x=${clamp(x - BigInt(width >> 1))}&y=${clamp(y - BigInt(height >> 1))}`;
  element("picture").href = `api/picture?${query}&${corner}&width=${width}&height=${height}&scale=${scale}`;
  element("spec").href = `api/spec?${query}`;
}

function jump(x, y, zoom) {
  try {
    map.view = { x: coordinate(x), y: coordinate(y), zoom };
    if (shown) notify();
  } catch (error) {
    notify(error.message);
  }
}

function restore() {
  const state = new URLSearchParams(location.hash.slice(1));
  const choose = (id) => (element(id).selectedIndex = Math.max(0, [...element(id).options].findIndex(({ value }) => value === state.get(id))));
  choose("model");
  choose("lattice");
  element("seed").value = state.get("seed") ?? choices.given?.seed ?? "1";
  layOutParameters(state);
  jump(state.get("x") ?? "0", state.get("y") ?? "0", Number.parseInt(state.get("zoom") ?? "1") || 0);
  showWorld();
}

if (choices.given) element("model").add(new Option(choices.given.title, "given"));
choices.models.forEach(({ name }) => element("model").add(new Option(name)));
choices.lattices.forEach((name) => element("lattice").add(new Option(name === "cubic" ? "cubic, z = 0" : name, name)));

element("model").addEventListener("change", () => layOutParameters(new Map()));
element("world").addEventListener("change", showWorld);
element("world").addEventListener("submit", (event) => event.preventDefault());
element("shuffle").addEventListener("click", () => {
  element("seed").value = crypto.getRandomValues(new Uint32Array(1))[0];
  showWorld();
});
element("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  jump(element("x").value, element("y").value, map.view.zoom);
});
element("share").addEventListener("click", async () => {
  if (!navigator.clipboard) return void prompt("The link to this view:", location.href);
  await navigator.clipboard.writeText(location.href);
  element("share").textContent = "Copied";
  setTimeout(() => (element("share").textContent = "Copy link"), 1500);
});
addEventListener("hashchange", restore);
restore();

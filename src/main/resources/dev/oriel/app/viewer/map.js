// The endless map. Leaflet counts in doubles, which cannot hold 2^62, so it works in small offsets from an origin that
// is kept as a BigInt, and that moves whenever the view strays from it.

import { clamp, inRange } from "./coordinates.js";
import { create } from "./dom.js";
import { TILE } from "./tiles.js";

export const FARTHEST_ZOOM = -3;
export const NEAREST_ZOOM = 6;

const ALIGNMENT = 2048n; // The sites along the widest tile, so that tiles keep their places when the origin moves.
const STRAY = 2 ** 16;
const ZOOM_0 = 8; // Leaflet's zoom at a pixel a site.
const PLANE = { ...L.CRS.Simple, transformation: new L.Transformation(2 ** -ZOOM_0, 0, 2 ** -ZOOM_0, 0) };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_KEYS = { "+": 1, "=": 1, "-": -1, _: -1 };
const KEY_PIXELS = 64;

export class EndlessMap {
  #map;
  #layer;
  #loader;
  #tiles = new Set();
  #origin = { x: 0n, y: 0n };
  #view = { x: 0n, y: 0n, zoom: 0 };
  #placing = false;
  #inset = 0.5; // How far into its square a site lies. A terrain set has it at the corner.
  #mark;
  #marker = L.marker([0, 0], { interactive: false, keyboard: false });
  #onMove;
  #onMark;

  /** `onMove` and `onMark` hear what the user does, and `onPoint` the site under the mouse, or undefined. */
  constructor(element, loader, { onMove, onMark, onPoint }) {
    this.#loader = loader;
    this.#onMove = onMove;
    this.#onMark = onMark;
    const options = { crs: PLANE, attributionControl: false, zoomControl: false, keyboard: false, trackResize: false };
    this.#map = L.map(element, { ...options, minZoom: ZOOM_0 + FARTHEST_ZOOM, maxZoom: ZOOM_0 + NEAREST_ZOOM });
    this.#map.addControl(L.control.zoom({ position: "topright" })).setView([0, 0], ZOOM_0);
    this.#map.on({
      mousemove: ({ latlng }) => onPoint(this.#siteAt(latlng)),
      mouseout: () => onPoint(undefined),
      click: ({ latlng }) => this.#choose(this.#siteAt(latlng)),
      moveend: () => this.#placing || this.#moved(),
    });
    element.addEventListener("keydown", (event) => this.#press(event) && event.preventDefault());
    new ResizeObserver(() => (this.view = this.view)).observe(element);
  }

  /** The site in the middle, and the zoom: a site is 2^zoom pixels wide. */
  get view() {
    return this.#view;
  }

  set view({ x, y, zoom }) {
    this.#view = { x: clamp(x), y: clamp(y), zoom: Math.max(this.#map.getMinZoom() - ZOOM_0, Math.min(NEAREST_ZOOM, zoom)) };
    this.#placing = true;
    const far = this.#strays(this.#view);
    if (far) {
      this.#layer?.remove();
      this.#origin = { x: this.#view.x & -ALIGNMENT, y: this.#view.y & -ALIGNMENT };
    }
    this.#map.invalidateSize({ pan: false }).setView(this.#pointOf(this.#view), this.#view.zoom + ZOOM_0, { animate: false, reset: far });
    if (far) this.#layer?.addTo(this.#map);
    this.#placing = false;
    this.mark = this.mark;
  }

  /** The marked site, if there is one. */
  get mark() {
    return this.#mark;
  }

  set mark(site) {
    this.#mark = site && { x: site.x, y: site.y };
    if (!site || this.#strays(site, 2 * STRAY)) return void this.#marker.remove();
    const side = Math.max(8, 2 ** this.view.zoom) + 8;
    this.#marker.setIcon(L.divIcon({ className: "mark", iconSize: [side, side] })).setLatLng(this.#pointOf(site)).addTo(this.#map);
  }

  /** The box of all the sites in sight. */
  get box() {
    const bounds = this.#map.getBounds();
    const [low, high] = [bounds.getSouthWest(), bounds.getNorthEast()].map((corner) => this.#siteAt(corner, 0.5));
    const [x, y] = [clamp(low.x), clamp(low.y)];
    return { x, y, width: Number(clamp(high.x) - x) + 1, height: Number(clamp(high.y) - y) + 1 };
  }

  /** Greys the tiles out and loads no more. They stay in sight until those of another world replace them. */
  fade() {
    this.#loader.start();
    this.#tiles.forEach(({ canvas }) => canvas.classList.add("stale"));
    this.#map.setMinZoom(ZOOM_0 + FARTHEST_ZOOM);
  }

  /** Shows nothing. */
  clear() {
    this.fade();
    this.#layer?.remove();
    this.#layer = undefined;
  }

  /** Shows a world, given its query and facts, zooming in first if the view is further out than the world allows. */
  show(shown) {
    const { farthestZoom, atCorners } = shown.facts;
    const inset = atCorners ? 0 : 0.5;
    this.fade();
    if (this.view.zoom < farthestZoom || inset !== this.#inset) {
      this.#inset = inset;
      this.view = { ...this.view, zoom: Math.max(this.view.zoom, farthestZoom) };
    }
    this.#map.setMinZoom(ZOOM_0 + farthestZoom);
    this.#loader.start(shown);
    [...this.#tiles].filter(({ zoom }) => zoom >= farthestZoom).forEach((tile) => this.#loader.load(tile));
    const Layer = L.GridLayer.extend({ createTile: (place, done) => this.#tile(place, done) });
    this.#layer ??= new Layer({ tileSize: TILE, updateWhenZooming: false, updateWhenIdle: false, keepBuffer: 0 })
      .on("tileunload", ({ tile }) => tile.drop?.())
      .addTo(this.#map);
  }

  #siteAt({ lat, lng }, inset = this.#inset) {
    return { x: this.#origin.x + BigInt(Math.round(lng - inset)), y: this.#origin.y + BigInt(Math.round(lat - inset)) };
  }

  #pointOf({ x, y }) {
    return [Number(y - this.#origin.y) + this.#inset, Number(x - this.#origin.x) + this.#inset];
  }

  #strays(site, distance = STRAY) {
    return this.#pointOf(site).some((offset) => Math.abs(offset) > distance);
  }

  #moved() {
    const { x, y } = this.#siteAt(this.#map.getCenter());
    this.#view = { x, y, zoom: this.#map.getZoom() - ZOOM_0 };
    if (this.#strays(this.#view) || !inRange(x) || !inRange(y)) this.view = this.view;
    this.mark = this.mark;
    this.#onMove();
  }

  #choose({ x, y }) {
    this.mark = { x: clamp(x), y: clamp(y) };
    this.#onMark();
  }

  /** Acts on a key, and tells whether it is one of the map's. */
  #press({ key, shiftKey, altKey, ctrlKey, metaKey, target }) {
    if (altKey || ctrlKey || metaKey || target !== this.#map.getContainer()) return false;
    const { x, y, zoom } = this.view;
    if (key in ARROWS) {
      const fromMark = shiftKey && this.#map.hasLayer(this.#marker) && this.#map.getBounds().contains(this.#marker.getLatLng());
      const from = fromMark ? this.mark : this.view;
      const [dx, dy] = ARROWS[key].map((sign) => BigInt(sign * (shiftKey ? 1 : KEY_PIXELS / 2 ** zoom)));
      this.view = { x: from.x + dx, y: from.y + dy, zoom };
    } else if (key in ZOOM_KEYS) {
      this.view = { x, y, zoom: zoom + ZOOM_KEYS[key] };
      this.#onMove();
      return true;
    } else if (key !== "Enter") {
      return false;
    }
    this.#choose(this.view);
    return true;
  }

  /** `done` tells Leaflet that a tile has its first picture. */
  #tile(place, done) {
    const zoom = place.z - ZOOM_0;
    const side = BigInt(TILE / 2 ** zoom);
    const [x, y] = [this.#origin.x + BigInt(place.x) * side, this.#origin.y + BigInt(place.y) * side];
    const canvas = create("canvas", { width: TILE, height: TILE });
    if (!inRange(x) || !inRange(y)) {
      queueMicrotask(() => done(null, canvas));
      return canvas;
    }
    const paint = (picture, left, top) => {
      canvas.getContext("2d").clearRect(0, 0, TILE, TILE);
      canvas.getContext("2d").drawImage(picture, -left, -top);
      canvas.classList.remove("stale");
      if (!canvas.matches(".leaflet-tile-loaded")) done(null, canvas);
    };
    const tile = { x, y, zoom, canvas, paint };
    this.#tiles.add(tile);
    this.#loader.load(tile);
    canvas.drop = () => {
      this.#tiles.delete(tile);
      this.#loader.drop(tile);
    };
    return canvas;
  }
}

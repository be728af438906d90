// The endless map. Leaflet counts in doubles, which cannot hold 2^62, so it works in small offsets from an origin that
// is kept as a BigInt, and that moves whenever the view strays from it.

export const LIMIT = 2n ** 62n;
const TILE = 256;
const ALIGNMENT = 2048n; // The sites along the widest tile, so that tiles keep their places when the origin moves.
const STRAY = 2 ** 16;
const ZOOM_0 = 8; // Leaflet's zoom at a pixel a site.
const PLANE = { ...L.CRS.Simple, transformation: new L.Transformation(2 ** -ZOOM_0, 0, 2 ** -ZOOM_0, 0) };

export const inRange = (coordinate) => -LIMIT <= coordinate && coordinate <= LIMIT;
export const clamp = (coordinate) => (coordinate < -LIMIT ? -LIMIT : coordinate > LIMIT ? LIMIT : coordinate);

/** Fetches from the server. Aborting also tells the server to drop the work, which it cannot see for itself. */
export async function request(path, signal) {
  const ticket = Math.random().toString(36).slice(2);
  const cancel = () => fetch(`api/cancel?ticket=${ticket}`).catch(() => {});
  signal.throwIfAborted();
  signal.addEventListener("abort", cancel);
  try {
    const response = await fetch(`api/${path}&ticket=${ticket}`, { signal });
    if (!response.ok) throw new Error(await response.text());
    return response;
  } finally {
    signal.removeEventListener("abort", cancel);
  }
}

export class EndlessMap {
  #map;
  #layer;
  #origin = { x: 0n, y: 0n };
  #onError;

  constructor(element, { onMove, onPoint, onError }) {
    this.#onError = onError;
    this.#map = L.map(element, { crs: PLANE, attributionControl: false, zoomControl: false, minZoom: ZOOM_0 - 3, maxZoom: ZOOM_0 + 5 });
    this.#map.addControl(L.control.zoom({ position: "topright" })).setView([0, 0], ZOOM_0);
    this.#map.on("mousemove click", (event) => onPoint(this.#siteAt(event.latlng)));
    this.#map.on("moveend", () => {
      const { lat, lng } = this.#map.getCenter();
      if (Math.max(Math.abs(lat), Math.abs(lng)) > STRAY) this.view = this.view;
      onMove();
    });
  }

  /** The site in the middle, and the zoom: a site is 2^zoom pixels wide. */
  get view() {
    return { ...this.#siteAt(this.#map.getCenter()), zoom: this.#map.getZoom() - ZOOM_0 };
  }

  set view({ x, y, zoom }) {
    this.#layer?.remove();
    this.#origin = { x: x & -ALIGNMENT, y: y & -ALIGNMENT };
    const centre = [Number(y - this.#origin.y) + 0.5, Number(x - this.#origin.x) + 0.5];
    this.#map.setView(centre, zoom + ZOOM_0, { reset: true });
    this.#layer?.addTo(this.#map);
  }

  /** Shows the world that a query names, within some zooms; without arguments, shows nothing. */
  show(query, farthestZoom, nearestZoom) {
    this.#layer?.remove();
    this.#layer = undefined;
    if (!query) return;
    if (this.view.zoom < farthestZoom) this.view = { ...this.view, zoom: farthestZoom };
    this.#map.setMinZoom(ZOOM_0 + farthestZoom).setMaxZoom(ZOOM_0 + nearestZoom);
    const Layer = L.GridLayer.extend({ createTile: (place, done) => this.#tile(query, place, done) });
    this.#layer = new Layer({ tileSize: TILE, updateWhenZooming: false, keepBuffer: 1 });
    this.#layer.on("tileunload", ({ tile }) => tile.loading.abort()).addTo(this.#map);
  }

  #siteAt({ lat, lng }) {
    return { x: this.#origin.x + BigInt(Math.floor(lng)), y: this.#origin.y + BigInt(Math.floor(lat)) };
  }

  #tile(query, place, done) {
    const zoom = place.z - ZOOM_0;
    const side = BigInt(TILE / 2 ** zoom);
    const [x, y] = [this.#origin.x + BigInt(place.x) * side, this.#origin.y + BigInt(place.y) * side];
    const tile = Object.assign(document.createElement("canvas"), { width: TILE, height: TILE, loading: new AbortController() });
    const paint = async () => {
      if (!inRange(x) || !inRange(y)) return;
      const response = await request(`tile?${query}&x=${x}&y=${y}&zoom=${zoom}`, tile.loading.signal);
      tile.getContext("2d").drawImage(await createImageBitmap(await response.blob()), 0, 0);
    };
    paint().then(
      () => tile.loading.signal.aborted || done(null, tile),
      (error) => tile.loading.signal.aborted || this.#onError(error),
    );
    return tile;
  }
}

// Loads tiles, in the order asked for. Neighbours come in one request, since in a costly world many cost little more than
// one. A browser opens only six connections to a server, and some must stay free for reading spins and cancelling work.

import { request } from "./server.js";

export const TILE = 256;
const AT_ONCE = 2;

/** The least rectangle that holds some tiles of one zoom: its lowest site, and its size in tiles and in sites. */
function rectangle(tiles) {
  const side = BigInt(TILE / 2 ** tiles[0].zoom);
  const range = (axis) => {
    const places = tiles.map((tile) => tile[axis]).sort((a, b) => Number(a - b));
    return [places[0], Number((places.at(-1) - places[0]) / side) + 1];
  };
  const [[x, across], [y, down]] = [range("x"), range("y")];
  return { x, y, across, down, sites: across * down * Number(side) ** 2 };
}

export class TileLoader {
  #waiting = new Set();
  #failed = new Set();
  #requests = new Set();
  #shown;
  #onProgress;
  #onError;

  /** `onProgress` hears how many tiles are still to come, their sites, and how many tiles the server has refused. */
  constructor({ onProgress, onError }) {
    this.#onProgress = onProgress;
    this.#onError = onError;
  }

  /** Drops every tile that is still to come. Later ones will be of the world that is shown, if one is. */
  start(shown) {
    [...this.#coming, ...this.#failed].forEach((tile) => this.drop(tile));
    this.#shown = shown;
  }

  /** Loads the tile `{ x, y, zoom, paint }`. `paint` gets a picture, and the tile's place in it. */
  load(tile) {
    if (!this.#shown) return;
    this.#waiting.add(tile);
    queueMicrotask(() => this.#advance());
  }

  drop(tile) {
    this.#waiting.delete(tile);
    this.#failed.delete(tile);
    for (const { tiles, controller } of this.#requests) {
      if (tiles.delete(tile) && !tiles.size) controller.abort();
    }
    queueMicrotask(() => this.#advance());
  }

  /** Asks again for the tiles that the server refused. */
  retry() {
    this.#failed.forEach((tile) => this.#waiting.add(tile));
    this.#failed.clear();
    this.#advance();
  }

  get #coming() {
    return [...this.#waiting, ...[...this.#requests].flatMap(({ tiles }) => [...tiles])];
  }

  #advance() {
    while (this.#waiting.size && this.#requests.size < AT_ONCE) this.#fetch(this.#gather());
    const coming = this.#coming;
    this.#onProgress(coming.length, coming.reduce((sum, { zoom }) => sum + (TILE / 2 ** zoom) ** 2, 0), this.#failed.size);
  }

  /** Takes the first waiting tile, and all the others that fit in one request with it. */
  #gather() {
    const { mostSites, mostTiles } = this.#shown.facts.request;
    const [first, ...others] = this.#waiting;
    const tiles = [first];
    for (const tile of others.filter(({ zoom }) => zoom === first.zoom)) {
      const { across, down, sites } = rectangle([...tiles, tile]);
      if (sites <= mostSites && Math.max(across, down) <= mostTiles) tiles.push(tile);
    }
    tiles.forEach((tile) => this.#waiting.delete(tile));
    return tiles;
  }

  async #fetch(tiles) {
    const open = { tiles: new Set(tiles), controller: new AbortController() };
    const { x, y, across, down } = rectangle(tiles);
    const { zoom } = tiles[0];
    this.#requests.add(open);
    try {
      const picture = await createImageBitmap(await request("tile", { ...this.#shown.world, x, y, zoom, across, down }, open.controller.signal));
      open.tiles.forEach((tile) => tile.paint(picture, Number(tile.x - x) * 2 ** zoom, Number(tile.y - y) * 2 ** zoom));
    } catch (error) {
      open.tiles.forEach((tile) => this.#failed.add(tile));
      if (open.tiles.size) this.#onError(error);
    } finally {
      this.#requests.delete(open);
      this.#advance();
    }
  }
}

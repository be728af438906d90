// Loads tiles, a few at a time and in the order asked for. A browser opens only six connections to a server, and some
// must stay free for reading spins and cancelling work.

import { request } from "./server.js";

const AT_ONCE = 4;

export class TileLoader {
  #waiting = new Set();
  #running = new Set();
  #failed = new Set();
  #onProgress;
  #onError;

  /** `onProgress` hears how many tiles are still to come, and how many the server has refused. */
  constructor({ onProgress, onError }) {
    this.#onProgress = onProgress;
    this.#onError = onError;
  }

  /** Passes a tile's picture to `paint`, and returns a function that drops the tile. */
  load(query, paint) {
    const tile = { query, paint, controller: new AbortController() };
    this.#waiting.add(tile);
    queueMicrotask(() => this.#advance());
    return () => this.#drop(tile);
  }

  /** Drops every tile that is still to come. */
  stop() {
    [...this.#waiting, ...this.#running, ...this.#failed].forEach((tile) => this.#drop(tile));
  }

  /** Asks again for the tiles that the server refused. */
  retry() {
    this.#failed.forEach((tile) => this.#waiting.add(tile));
    this.#failed.clear();
    this.#advance();
  }

  #drop(tile) {
    [this.#waiting, this.#running, this.#failed].forEach((tiles) => tiles.delete(tile));
    tile.controller.abort();
    queueMicrotask(() => this.#advance());
  }

  #advance() {
    for (const tile of this.#waiting) {
      if (this.#running.size >= AT_ONCE) break;
      this.#waiting.delete(tile);
      this.#fetch(tile);
    }
    this.#onProgress(this.#waiting.size + this.#running.size, this.#failed.size);
  }

  async #fetch(tile) {
    const { signal } = tile.controller;
    this.#running.add(tile);
    try {
      const picture = await createImageBitmap(await request("tile", tile.query, signal));
      if (!signal.aborted) tile.paint(picture);
    } catch (error) {
      if (signal.aborted) return;
      this.#failed.add(tile);
      this.#onError(error);
    } finally {
      this.#running.delete(tile);
      this.#advance();
    }
  }
}

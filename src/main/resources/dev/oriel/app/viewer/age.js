// The age: a slider whose last stop is equilibrium, a box for an exact age, and a button that plays the stops in turn.

import { element, offer } from "./dom.js";

const EQUILIBRIUM = "none";
const FRAME_MS = 200;

export class AgeDial {
  #stops = [];
  #onStep;
  #timer;
  #stepped = 0;

  /** The slider and the box end in a change event that bubbles. `onStep` hears each age that playing sets. */
  constructor(onStep) {
    this.#onStep = onStep;
    element("ages").addEventListener("input", ({ target }) => {
      this.pause();
      this.#write(this.#stops[target.value] ?? EQUILIBRIUM);
    });
    element("play").addEventListener("click", () => (this.isPlaying ? this.pause() : this.#play()));
  }

  /** The age as a query has it. An empty box stands for equilibrium. */
  get value() {
    return element("age").value.trim() || EQUILIBRIUM;
  }

  get isPlaying() {
    return element("play").ariaPressed === "true";
  }

  show({ value, stops }) {
    this.#stops = stops;
    Object.assign(element("ages"), { max: stops.length, value: value === EQUILIBRIUM ? stops.length : stops.indexOf(Number(value)) });
    this.#write(value);
  }

  /** Hears that the map is complete, so that playing can go on. */
  drawn() {
    if (!this.isPlaying) return;
    const next = this.#next;
    clearTimeout(this.#timer);
    if (next === undefined) this.pause();
    else this.#timer = setTimeout(() => this.#step(next), this.#stepped + FRAME_MS - performance.now());
  }

  pause() {
    clearTimeout(this.#timer);
    element("play").ariaPressed = "false";
  }

  get #next() {
    return this.#stops.find((stop) => stop > Number(this.value));
  }

  #play() {
    element("play").ariaPressed = "true";
    this.#step(this.#next ?? 0, true);
  }

  #step(age, isFirst = false) {
    this.#stepped = performance.now();
    element("age").value = age;
    this.#onStep(isFirst);
  }

  #write(age) {
    offer(element("age"), age === EQUILIBRIUM ? "" : age);
    element("ages").ariaValueText = age === EQUILIBRIUM ? "equilibrium" : age;
  }
}

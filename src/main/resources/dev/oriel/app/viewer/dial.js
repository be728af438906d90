// One parameter of a model: a slider that marks its transitions, and a box for an exact value.

import { create, offer } from "./dom.js";

const STEPS = { ArrowUp: 1, ArrowDown: -1 };
const short = (number) => String(Number(number.toPrecision(4))).replace("-", "−");

export class Dial {
  #slider = create("input", { type: "range" });
  #box = create("input", { type: "text", spellcheck: false });
  #track = create("div", { className: "track" }, this.#slider);

  /** Each way of setting the dial ends in a change event that bubbles from it. */
  constructor(name) {
    this.name = this.#box.id = name;
    const label = name.replace("-", " ");
    this.#slider.ariaLabel = label;
    this.row = create("div", { className: "dial" }, create("label", { htmlFor: name }, label), this.#track, this.#box);
    this.#slider.addEventListener("input", () => (this.#box.value = this.#slider.value));
    this.#box.addEventListener("keydown", (event) => event.key in STEPS && this.#step(event));
  }

  /** The text in the box. A comma is read as the decimal point, unless it could separate thousands. */
  get value() {
    const text = this.#box.value.trim().replace("−", "-");
    return /[1-9],\d{3}$/.test(text) ? text : text.replace(",", ".");
  }

  /** Whether the value is not the one that the model starts at. */
  get isMoved() {
    return Number(this.value) !== this.start;
  }

  show({ value, start, least, most, step, transitions }) {
    this.start = start;
    Object.assign(this.#slider, { min: least, max: most, step, value });
    this.#box.inputMode = least < 0 ? "text" : "decimal"; // A phone's number pad has no minus.
    offer(this.#box, value);
    this.#track.querySelectorAll(".transition").forEach((mark) => mark.remove());
    for (const transition of transitions) {
      const mark = create("span", { className: "transition" }, short(transition));
      mark.style.setProperty("--at", (transition - least) / (most - least));
      this.#track.prepend(mark);
    }
    this.#slider.title = transitions.length ? `The transition is at ${transitions.map(short).join(" and ")}` : "";
  }

  #step(event) {
    event.preventDefault();
    const next = Number(this.value) + STEPS[event.key] * this.#slider.step;
    if (Number.isNaN(next)) return;
    this.#box.value = Number(next.toFixed(10));
    this.#box.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

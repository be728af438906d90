// The form that chooses a world. The server's menu says what it holds, so the page knows nothing about any model.

import { Dial } from "./dial.js";
import { create, element, offer, release } from "./dom.js";

export function swatch(colour) {
  const square = create("i");
  square.style.background = colour;
  return square;
}

export class Panel {
  #menu;
  #dials = [];

  /** `onChoice` hears the query of each world that the user asks for, and the control that asked. */
  constructor(onChoice) {
    const choose = (control) => {
      release(element("world"));
      if (this.#menu) onChoice(this.#query(control.id), control);
    };
    element("panel").open = matchMedia("(min-width: 701px) and (min-height: 521px)").matches;
    element("world").addEventListener("change", ({ target }) => choose(target));
    element("world").addEventListener("submit", (event) => event.preventDefault());
    element("shuffle").addEventListener("click", () => {
      element("seed").value = crypto.getRandomValues(new Uint32Array(1))[0];
      choose({});
    });
  }

  /** Sets the controls to a menu. */
  show(menu) {
    this.#menu = menu;
    const { model, lattice, seed } = menu.world;
    const groups = [...new Set(menu.models.map(({ group }) => group))];
    const optionsOf = (label) => menu.models.filter(({ group }) => group === label).map(({ title, name }) => new Option(title, name));
    fill("model", groups.map((label) => create("optgroup", { label }, ...optionsOf(label))), model);
    const { title, lattices } = this.#entry(model);
    fill("lattice", lattices.map((name) => new Option(name === "cubic" ? "cubic, z = 0" : name, name)), lattice);
    element("lattice").disabled = lattices.length === 1;
    offer(element("seed"), seed);
    if (String(menu.dials.map(({ name }) => name)) !== String(this.#dials.map(({ name }) => name))) {
      this.#lay(menu.dials.map(({ name }) => new Dial(name)));
    }
    menu.dials.forEach((dial, index) => this.#dials[index].show(dial));
    const values = menu.dials.filter(({ value }) => value !== 0).map(({ name, value }) => `${name} ${value}`);
    element("showing").textContent = [title, ...values, lattice].join(", ");
    document.title = `${element("showing").textContent} · Oriel`;
  }

  /** Describes the world on the map; without facts, there is none. */
  describe(facts) {
    element("facts").hidden = element("picture").disabled = element("spec").disabled = !facts;
    if (!facts) return void (element("phases").hidden = true);
    element("legend").replaceChildren(...facts.spins.map(({ name, colour }) => create("li", {}, swatch(colour), name)));
    element("formula").textContent = `Weight: ${facts.formula}${facts.noisy ? ", in a field of noise" : ""}. Sampled by ${facts.method}.`;
    const ordered = facts.phase !== undefined;
    fill("phase", ordered ? facts.spins.map(({ name, value }) => new Option(name, value)) : [new Option("unique", "")], facts.phase ?? "");
    element("phase").disabled = !ordered;
    element("phases").hidden = !ordered && !this.#menu.dials.some(({ name, transitions }) => name === "beta" && transitions.length);
  }

  #entry(model) {
    return this.#menu.models.find(({ name }) => name === model);
  }

  #lay(dials) {
    this.#dials = dials;
    element("dials").replaceChildren(...dials.map(({ row }) => row));
  }

  /** What is left out of a query takes its starting value, which depends on the model and the lattice. */
  #query(changed) {
    const [model, lattice, seed] = ["model", "lattice", "seed"].map((id) => element(id).value.trim());
    if (model !== this.#menu.world.model) {
      this.#lay([]);
      return this.#entry(model).group === this.#entry(this.#menu.world.model).group && this.#entry(model).lattices.includes(lattice)
        ? { model, lattice, seed }
        : { model, seed };
    }
    const { edition, q, phase } = this.#menu.world;
    const query = { model, ...(edition && { edition }), lattice, seed };
    for (const dial of this.#dials) {
      if (changed !== "lattice" || dial.isMoved) query[dial.name] = dial.value;
    }
    if (changed === "phase") query.phase = element("phase").value;
    else if (phase !== undefined && query.q === q) query.phase = phase;
    return query;
  }
}

/** Sets a select's options and value. The options are left alone if they are the same, as the user may have them open. */
function fill(id, options, value) {
  const select = element(id);
  if (create("select", {}, ...options.map((option) => option.cloneNode(true))).innerHTML !== select.innerHTML) select.replaceChildren(...options);
  select.value = value;
}

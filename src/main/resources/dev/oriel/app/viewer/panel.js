// The form that chooses a world. The server's menu says what it holds, so the page knows nothing about any model.

import { AgeDial } from "./age.js";
import { Dial } from "./dial.js";
import { create, element, offer, release } from "./dom.js";

/** Paints an element as a spin of the world that is shown: with its tile if there is art, or else with its colour. */
export function swatch(square, { world, facts }, index) {
  const { art, spins } = facts;
  const tile = `url("api/legend?${new URLSearchParams(world)}") ${(100 * index) / Math.max(1, spins.length - 1)}% / auto 100% no-repeat`;
  square.style.background = art ? `${tile} ${spins[index].colour}` : spins[index].colour;
  square.className = art ? "art" : "";
  return square;
}

export class Panel {
  #menu;
  #phase;
  #dials = [];

  /** `onChoice` hears the query of each world that the user asks for, and the control that asked. */
  constructor(onChoice) {
    const choose = (control) => {
      this.age.pause();
      release(element("world"));
      if (this.#menu) onChoice(this.#query(control.id), control);
    };
    this.age = new AgeDial((isFirst) => {
      release(element("world"));
      if (this.#menu) onChoice({ ...this.#menu.world, age: this.age.value }, isFirst ? {} : undefined);
    });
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
    this.age.show(menu.age);
    const values = [...menu.dials, { name: "age", ...menu.age }].filter(({ value }) => value !== 0 && value !== "none").map(({ name, value }) => `${name} ${value}`);
    element("showing").textContent = [title, ...values, lattice].join(", ");
    document.title = `${element("showing").textContent} · Oriel`;
  }

  /** Puts the menus back after a choice that could not be read. What was typed stays, to be corrected. */
  restore() {
    if (!this.#menu) return;
    for (const id of ["model", "lattice"]) element(id).value = this.#menu.world[id];
    element("phase").value = this.#phase;
  }

  /** Describes the world on the map, if there is one. */
  describe(shown) {
    const facts = shown?.facts;
    element("facts").hidden = element("picture").disabled = element("spec").disabled = !facts;
    if (!facts) return void (element("phases").hidden = true);
    element("legend").replaceChildren(...facts.spins.map(({ name }, index) => create("li", {}, swatch(create("i"), shown, index), name)));
    const age = this.#menu.age.value;
    const law = age === "none" ? `In equilibrium, sampled by ${facts.method}` : `Not in equilibrium: the state at age ${age} of its dynamics`;
    element("formula").textContent = `Weight: ${facts.formula}${facts.noisy ? ", in a field of noise" : ""}. ${law}.`;
    const ordered = facts.phase !== undefined;
    this.#phase = facts.phase ?? "";
    fill("phase", ordered ? facts.spins.map(({ name, value }) => new Option(name, value)) : [new Option(age === "none" ? "unique" : "none", "")], this.#phase);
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
    const [model, lattice, typed] = ["model", "lattice", "seed"].map((id) => element(id).value.trim());
    const seed = ["model", "lattice"].includes(changed) && !/^[+-]?\d{1,18}$/.test(typed) ? this.#menu.world.seed : typed;
    if (model !== this.#menu.world.model) {
      return this.#entry(model).group === this.#entry(this.#menu.world.model).group && this.#entry(model).lattices.includes(lattice)
        ? { model, lattice, seed }
        : { model, seed };
    }
    const { edition, q, phase } = this.#menu.world;
    const query = { model, ...(edition && { edition }), lattice, seed, age: this.age.value };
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

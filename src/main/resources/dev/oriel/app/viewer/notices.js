// Messages over the map. Each has a topic, and replaces the last one on that topic. Whoever shows one clears it when
// its cause is gone; a brief one clears itself.

import { create, element } from "./dom.js";

const BRIEF_MS = 6000;
const cards = new Map();

export function clear(topic) {
  cards.get(topic)?.remove();
  cards.delete(topic);
}

/** Shows a message. Each of its actions, a `{ label, run }`, becomes a button. */
export function notify(topic, message, { actions = [], busy = false, brief = false } = {}) {
  if (busy && cards.get(topic)?.message === message) return;
  const button = (className, label, run) => {
    const onclick = () => {
      clear(topic);
      element("map").focus(); // The button is gone, and the keyboard needs somewhere to be.
      run?.();
    };
    return create("button", { className, onclick }, label);
  };
  const close = Object.assign(button("close", "×"), { ariaLabel: "Dismiss" });
  const text = create("p", { className: busy ? "busy" : "" }, message[0].toUpperCase(), message.slice(1).replace(/([^.…])$/, "$1."));
  const card = create("div", { className: "card", message }, text, ...actions.map(({ label, run }) => button("action", label, run)), close);
  if (cards.has(topic)) cards.get(topic).replaceWith(card);
  else element("notice").append(card);
  cards.set(topic, card);
  if (brief) setTimeout(() => cards.get(topic) === card && clear(topic), BRIEF_MS);
}

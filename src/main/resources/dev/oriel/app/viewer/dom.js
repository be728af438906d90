// Small helpers for the page's elements. Text always goes in as text, never as markup.

export const element = (id) => document.getElementById(id);

export function create(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const unfinished = new Set();
addEventListener("input", ({ target }) => target.type === "text" && unfinished.add(target));

/** Writes into an input, unless the user has typed something there that has not been used yet. */
export function offer(input, value) {
  if (!unfinished.has(input)) input.value = value;
}

/** Lets `offer` write into a form's inputs again. */
export function release(form) {
  for (const input of form.elements) unfinished.delete(input);
}

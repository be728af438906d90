// Taking a view away: as a link, a picture or a spec.

import { create } from "./dom.js";
import { clear, notify } from "./notices.js";
import { latest, request } from "./server.js";

const saving = { picture: latest(), spec: latest() };

export async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    notify("link", "The link is copied.", { brief: true });
  } catch {
    prompt("The link to this view:", location.href); // A page from another machine has no clipboard.
  }
}

async function save(path, query, file, what) {
  const signal = saving[path]();
  clear(path);
  notify(path, `Saving ${what}…`, { busy: true, actions: [{ label: "Cancel", run: saving[path] }] });
  try {
    const href = URL.createObjectURL(await request(path, query, signal));
    create("a", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    notify(path, `Saved ${what} as ${file}.`, { brief: true });
  } catch (error) {
    if (!signal.aborted) notify(path, `Nothing was saved: ${error.message}`, { brief: true });
  }
}

/** Saves every site of a box. Zoomed out, each still gets a pixel of its own. */
export function savePicture(world, box, zoom) {
  const what = `the ${box.width.toLocaleString("en")} × ${box.height.toLocaleString("en")} sites in view`;
  return save("picture", { ...world, ...box, scale: 2 ** Math.max(0, zoom) }, "oriel.png", what);
}

export const saveSpec = (world) => save("spec", world, "oriel.world", "the spec");

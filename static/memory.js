// What this place in the tab's history keeps, beyond its address, for Reload and Back.
import { emit } from "./page.js";

export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const visit = history.state?.visit ?? randomId();
const key = `unpuzzle:1:visit:${visit}`;

export const memory = stored(() => JSON.parse(sessionStorage.getItem(key))) ?? {};

/** With storage full or forbidden, things still last as long as the page. */
export function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

function keep() {
  emit("keeping");
  stored(() => sessionStorage.setItem(key, JSON.stringify(memory)));
}

history.replaceState({ visit }, "");
addEventListener("pagehide", keep);
document.addEventListener("visibilitychange", () => document.hidden && keep());

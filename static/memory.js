// What this place in the tab's history keeps, beyond its address, for Reload and Back.
import { emit } from "./page.js";

export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const visit = history.state?.visit ?? randomId();
const key = `unpuzzle:1:visit:${visit}`;

const kept = stored(() => JSON.parse(sessionStorage.getItem(key)));
// After a crash the address may be newer than what was kept.
export const memory = kept?.address === location.href ? kept : {};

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
  memory.address = location.href;
  const text = JSON.stringify(memory);
  const write = () => stored(() => sessionStorage.setItem(key, text) ?? true);
  if (write()) return;
  stored(() => sessionStorage.clear()); // it is full of earlier pages, which still have their addresses
  write();
}

history.replaceState({ visit }, "");
addEventListener("pagehide", keep);
document.addEventListener("visibilitychange", () => document.hidden && keep());

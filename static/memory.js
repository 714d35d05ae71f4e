// What this place in the tab's history keeps, beyond its address, for Reload and Back.
import { emit } from "./page.js";

export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const LAST_VISIT = "unpuzzle:1:last-visit";
const ADDRESSES_RECALLED = 5;
let addresses = [];

/** Chrome drops the history's state, and opens the older address, if that changes during a reload. */
function reloadedVisit() {
  const last = stored(() => JSON.parse(sessionStorage.getItem(LAST_VISIT)));
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  return isReload && last?.addresses.includes(location.href) ? last.visit : undefined;
}

const visit = history.state?.visit ?? reloadedVisit() ?? randomId();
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

export function setAddress(address) {
  history.replaceState({ visit }, "", address);
  addresses = [...addresses, location.href].slice(-ADDRESSES_RECALLED);
}

function keep() {
  emit("keeping");
  const text = JSON.stringify(memory);
  const write = () => stored(() => {
    sessionStorage.setItem(key, text);
    sessionStorage.setItem(LAST_VISIT, JSON.stringify({ visit, addresses }));
    return true;
  });
  if (write()) return;
  stored(() => sessionStorage.clear()); // it is full of earlier pages, which still have their addresses
  write();
}

/** While the page is in use, a stored copy could only go stale, and mislead it after a crash. */
const release = () => stored(() => sessionStorage.removeItem(key));

release();
setAddress(location.href);
addEventListener("pagehide", keep);
document.addEventListener("visibilitychange", () => (document.hidden ? keep() : release()));

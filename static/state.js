// The page's state: the parameters of its link, each a string. The address, every link and
// every request are made from it.
import { memory, setAddress } from "./memory.js";
import { $, $$ } from "./page.js";

const LONGEST_QUERY = 6000; // proxies refuse lines of 8 kB
// Safari allows a page 100 changes of address in 30 seconds.
const ADDRESS_BURST = 30;
const MILLISECONDS_AN_ADDRESS = 500;

const { dataset } = $("main");
const defaults = JSON.parse(dataset.defaults ?? "{}");
const linked = Object.fromEntries(JSON.parse(dataset.state ?? "[]"));

export const puzzlePath = dataset.puzzle;
export const state = memory.state ?? linked;
/** Whether the page was drawn from an address that held less than the state does. */
export const isAhead = Object.keys({ ...state, ...linked }).some((name) => state[name] !== linked[name]);

export const listIn = (name) => state[name]?.split(",") ?? [];
export const pick = (names, from = state) => Object.fromEntries(names.map((name) => [name, from[name] ?? defaults[name] ?? ""]));

/** An empty value takes a parameter away. */
export function amend(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value === "" || value === defaults[name]) delete state[name];
    else state[name] = value;
  }
  memory.state = state;
  remakeLinks();
  writeAddress();
}

const parameters = (changes) => Object.entries({ ...state, ...changes }).filter(([, value]) => value !== "");
const queryOf = (entries) => new URLSearchParams(entries).toString().replaceAll("%2F", "/").replaceAll("%2C", ",");

export const link = (path, changes = {}) => `${path}?${queryOf(parameters(changes))}`;
export const isTooLong = (url) => url.length > LONGEST_QUERY;

/** The state as the body of a request. */
export function formOf(changes = {}) {
  const form = new FormData();
  for (const entry of parameters(changes)) form.append(...entry);
  return form;
}

function remakeLinks() {
  for (const anchor of $$("a[data-changes]")) {
    const { pathname, hash } = new URL(anchor.getAttribute("href"), location.href);
    anchor.setAttribute("href", link(pathname, JSON.parse(anchor.dataset.changes)) + hash);
  }
}

let addressesPaidUntil = 0;
let addressTimer;

/** What does not fit is left out, the longest first. The tab's memory still has it. */
function writeAddress() {
  clearTimeout(addressTimer);
  const now = performance.now();
  if (addressesPaidUntil > now + ADDRESS_BURST * MILLISECONDS_AN_ADDRESS) {
    addressTimer = setTimeout(writeAddress, MILLISECONDS_AN_ADDRESS);
    return;
  }
  const leftOut = {};
  const longestLast = Object.keys(state).sort((a, b) => state[a].length - state[b].length);
  while (isTooLong(link(location.pathname, leftOut))) leftOut[longestLast.pop()] = "";
  const address = link(location.pathname, leftOut);
  if (address === location.pathname + location.search + location.hash) return;
  addressesPaidUntil = Math.max(addressesPaidUntil, now) + MILLISECONDS_AN_ADDRESS;
  setAddress(address);
}

document.addEventListener("shown", remakeLinks);
if (isAhead) amend({});

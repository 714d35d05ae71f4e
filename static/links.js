// Following and copying links, which may have to wait for moves, or be too long for an address.
import { isSettled, settled } from "./moves.js";
import { emit, hasModifier, on, toast } from "./page.js";
import { Channel, wordsOf } from "./requests.js";
import { isTooLong, link } from "./state.js";

const channel = new Channel();

/** The same link, with its state saved on the server if need be. Null if that fails. */
async function shortened(address) {
  const url = new URL(address, location.href);
  if (!isTooLong(address)) return url.href;
  const body = new FormData();
  body.append("query", url.search.slice(1));
  const reply = await channel.send("/links", body);
  if (reply?.ok) return Object.assign(url, { search: reply.text }).href;
  if (reply) toast(wordsOf(reply.text), 8);
  return null;
}

export async function go(address) {
  const url = await shortened(address);
  if (url) location.assign(url);
}

on("click", "a[data-changes]", async (anchor, event) => {
  if (hasModifier(event) || (isSettled() && !isTooLong(anchor.getAttribute("href")))) return;
  event.preventDefault();
  await settled();
  go(anchor.getAttribute("href"));
});

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.", 2);
  } catch {
    prompt("Copy this:", text); // the clipboard needs HTTPS
  }
}

on("click", "[data-copy-link]", async ({ dataset }) => {
  if (!dataset.copyLink) emit("sharing");
  await settled();
  const url = await shortened(link(location.pathname, JSON.parse(dataset.copyLink || "{}")));
  if (url) copy(url);
});
on("click", "[data-copy]", (button) => copy(document.getElementById(button.dataset.copy).value));

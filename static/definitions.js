// Shows what a word means. Any [data-define] element asks for it; a script calls `showDefinitions`.
import { $, $$, on, parse } from "./page.js";
import { Channel, wordsOf } from "./requests.js";

const GAP = 8;
const dialog = $("#definition");
let asked = null; // what the open dialog is for

/**
 * `words` are objects with a `word`, and perhaps a `note` on where it stands. The dialog opens
 * beside `source`, or beside the rectangle that `boxOf` gives.
 */
export function showDefinitions(words, source, boxOf = () => source.getBoundingClientRect()) {
  close();
  asked = { source, boxOf, focused: document.activeElement, channels: [] };
  $(".defined", dialog).replaceChildren(...words.map(sectionFor));
  dialog.setAttribute("aria-label", `Definition of ${words.map(({ word }) => word).join(" and ")}`);
  dialog.setAttribute("open", ""); // `show` and `close` would move the focus, and scroll to it
  place();
  dialog.scrollTop = 0;
  dialog.focus({ preventScroll: true });
}

function sectionFor({ word, note = "" }) {
  const section = parse('<section><h2><small></small></h2><p aria-busy="true">Looking it up…</p></section>').firstChild;
  $("h2", section).prepend(word, " ");
  $("small", section).textContent = note;
  const channel = new Channel({ seconds: 15 });
  asked.channels.push(channel);
  channel.send(`/define/${encodeURIComponent(word)}`).then((reply) => {
    if (reply) $("p", section).replaceWith(reply.ok ? parse(reply.text) : wordsOf(reply.text));
  });
  return section;
}

/** On the side with more room, so that it need not move when the definition arrives. */
function place() {
  if (!asked?.source.isConnected) return;
  const { top, bottom, left } = asked.boxOf();
  const { clientWidth, clientHeight } = document.documentElement;
  const isAbove = top > clientHeight - bottom;
  const edge = Math.max(isAbove ? clientHeight - top : bottom, 0) + GAP;
  dialog.classList.toggle("above", isAbove);
  dialog.style.setProperty("--top", isAbove ? "auto" : `${edge}px`);
  dialog.style.setProperty("--bottom", isAbove ? `${edge}px` : "auto");
  dialog.style.setProperty("--room", `${clientHeight - edge - GAP}px`);
  dialog.style.setProperty("--left", `${Math.max(GAP, Math.min(left - 2 * GAP, clientWidth - dialog.offsetWidth - GAP))}px`);
}

function close({ returnsFocus = true } = {}) {
  if (!asked) return;
  const { focused, channels } = asked;
  asked = null;
  for (const channel of channels) channel.drop();
  if (returnsFocus) {
    dialog.querySelector(":focus")?.blur();
    dialog.blur();
    (focused.isConnected ? focused : successorOf(focused))?.focus({ preventScroll: true });
  }
  dialog.removeAttribute("open");
}

/** A reply may have replaced the element since it had the focus. */
function successorOf({ id, dataset: { define } }) {
  return document.getElementById(id) ?? $$("[data-define]").find(({ dataset }) => dataset.define === define);
}

// These listen on the window, ahead of a game, which so hears nothing of them.
addEventListener("click", (event) => {
  const source = event.target.closest?.("[data-define]");
  const isInside = dialog.contains(event.target);
  if (!source && !isInside) return;
  event.preventDefault();
  event.stopPropagation();
  if (isInside ? event.target.closest("button") : source === asked?.source) close();
  else if (source) showDefinitions([{ word: source.dataset.define }], source);
}, { capture: true });

addEventListener("keydown", (event) => {
  const { key, target, shiftKey } = event;
  if (!asked) {
    const isPress = (key === "Enter" || key === " ") && target.matches?.("[data-define]");
    if (!isPress) return;
    event.preventDefault();
    if (!event.repeat) target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  } else if (key === "Escape" || (key === "Tab" && (shiftKey || target !== dialog))) {
    event.preventDefault();
    close();
  } else if (key === " " && target === dialog) event.preventDefault(); // or the page would scroll
  event.stopPropagation();
}, { capture: true });

// A click leaves the focus where it was, so that typing goes on there afterwards.
on("mousedown", "[data-define]", (_, event) => event.preventDefault());
// Not on a click: iOS sends none for a tap on mere text, and a game may swallow those on its board.
addEventListener("pointerup", ({ target, button }) => {
  if (button === 0 && !target.closest?.("#definition, [data-define]")) close();
}, { capture: true });
addEventListener("focusin", ({ target }) => dialog.contains(target) || close({ returnsFocus: false }));
addEventListener("scroll", ({ target }) => target === dialog || place(), { capture: true, passive: true });
addEventListener("resize", place);

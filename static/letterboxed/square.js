// Typing letters into the square, also while the NYT is awaited.
import { $, $$, on, parse } from "../page.js";
import { Channel } from "../requests.js";

const FOUR_SIDES = /^\P{L}*(\p{L}{12}|(\p{L}{3}\P{L}+){3}\p{L}{3})\P{L}*$/u;
const boxes = $$(".letter-square input");

on("focusin", ".letter-square input", (box) => box.select());

on("input", ".letter-square input", (box, event) => {
  if (!event.isComposing || /^[a-z]$/i.test(event.data)) take(box, box.value);
});

on("paste", ".letter-square input", (box, event) => {
  event.preventDefault();
  take(box, event.clipboardData.getData("text"));
});

/** A phone's keyboard may paste by typing the whole text at once. */
function take(box, text) {
  if (lettersIn(text).length <= 3) return spread(box, text);
  if (FOUR_SIDES.test(text)) return spread(boxes[0], text);
  // Another shape, a drawing, a saved page or a mistake: the server reads it, or says what is wrong.
  box.value = "";
  $("#text").value = text;
  $("#given [type=file]").value = "";
  $("#text").focus();
  $("#given").requestSubmit();
}

on("keydown", ".letter-square input", (box, event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1, Backspace: box.value ? 0 : -1 }[event.key];
  if (!step) return;
  if (event.key !== "Backspace") event.preventDefault();
  boxes[boxes.indexOf(box) + step]?.focus();
});

function lettersIn(text) {
  const letters = text.normalize().match(/[\p{L}\p{N}]/gu) ?? [];
  // A letter whose capital is two, as ß's is, is left for the server.
  return letters.map((letter) => (letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter));
}

/** Write one letter to a box from here on, and move the focus past them. */
function spread(box, text) {
  const start = boxes.indexOf(box);
  const letters = lettersIn(text).slice(0, boxes.length - start);
  box.value = "";
  letters.forEach((letter, offset) => { boxes[start + offset].value = letter; });
  (boxes[start + letters.length] ?? $("button", box.form)).focus();
}

async function awaitDay(notice) {
  const reply = await new Channel().send("/letterboxed/day", new URLSearchParams({ date: notice.dataset.day }));
  if (!reply.ok) notice.replaceWith(parse(reply.text));
  else if (boxes.every((box) => !box.value)) location.reload();
  else notice.replaceChildren(Object.assign(document.createElement("a"), { href: location.href, textContent: "The NYT has answered: open its puzzle." }));
}

if ($("#awaited")) awaitDay($("#awaited"));

const startTyping = () => location.hash === "#square" && boxes[0].focus();
addEventListener("load", startTyping);
addEventListener("hashchange", startTyping);

// The letters may be today's, whose own words can then be at hand before the last is typed.
$(".letter-square").addEventListener("focusin", () => new Channel().send("/letterboxed/today"), { once: true });

// Typing letters into the square, and typing words in a game.
import { form, move } from "../game.js";
import { $, $$, hasModifier, on } from "../page.js";

const boxes = $$(".letter-square input");

on("focusin", ".letter-square input", (box) => box.select());

on("input", ".letter-square input", (box, event) => {
  if (!event.isComposing || /^[a-z]$/i.test(event.data)) spread(box, box.value);
});

on("paste", ".letter-square input", (box, event) => {
  const text = event.clipboardData.getData("text");
  const count = lettersIn(text).length;
  event.preventDefault();
  if (count === boxes.length) return spread(boxes[0], text);
  if (count <= 3) return spread(box, text);
  // Another shape, a saved page or a mistake: the server reads it, or says what is wrong.
  $("#text").value = text;
  $("#text").focus();
  $("#given").requestSubmit();
});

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

if (form) {
  const input = $("#word");
  input.addEventListener("input", () => move("type", input.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    move("enter", input.value);
    input.value = ""; // a quick typist is already on the next word
  });
  form.addEventListener("moved", ({ detail }) => {
    // While someone types, an illegal letter stays in the field beside its explanation.
    if (detail.isLast && detail.name !== "type") input.value = $("#state [name=word]").value;
  });
  document.addEventListener("keydown", (event) => {
    if (hasModifier(event)) return;
    if (event.key === "Backspace" && (event.target !== input || input.value.length <= 1)) {
      event.preventDefault();
      move("undo");
    } else if (/^\p{L}$/u.test(event.key) && event.target !== input) {
      input.focus();
      input.setSelectionRange(input.value.length, input.value.length);
    }
  });
}

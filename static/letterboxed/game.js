// Typing and tapping words. A key is sent as a key, so that it means the same however slow the server is.
import { memory } from "../memory.js";
import { change, isSettled, move, takeMoves } from "../moves.js";
import { $, $$, hasModifier } from "../page.js";
import { Saved } from "../saved.js";
import { listIn, state } from "../state.js";
import { watchTyping } from "../typing.js";
import { showFinish } from "./finish.js";
import { showHint } from "./hints.js";
import { purposeOf } from "./progress.js";

const field = $("#word");
const typedEarly = field.value !== field.defaultValue && field.value;

const showText = watchTyping(field, ({ erased, added, hadSelection }) => {
  if (erased === 0 && added.length) move("key", added.join(""));
  else if (erased === 1 && added.length === 0 && !hadSelection) move("undo");
  else if (erased) move("type", field.value);
});

/** The game after a move, supposing that it is allowed. */
function after({ words, text }, { name, text: given }) {
  const first = words.at(-1)?.at(-1) ?? "";
  switch (name) {
    case "key":
    case "tap":
      return { words, text: text === first && given.toUpperCase() === first ? text : text + given.toUpperCase() };
    case "type":
      return { words, text: given.toUpperCase() };
    case "enter":
      return text.length < 3 ? { words, text } : { words: [...words, text], text: text.at(-1) };
    case "undo":
      return words.length && [first, ""].includes(text)
        ? { words: words.slice(0, -1), text: words.at(-1) }
        : { words, text: text.slice(0, -1) };
    case "restart":
      return { words: [], text: "" };
    case "change":
      return "played" in given ? { words: given.played.split(",").filter(Boolean), text: given.word } : { words, text };
    default:
      return { words, text };
  }
}

let expected;

function echo(moves) {
  expected = moves.reduce(after, { words: listIn("played"), text: state.word ?? "" });
  field.readOnly = Boolean($("[data-won]")) && !moves.some(({ name }) => name === "undo" || name === "restart");
  showText(field.readOnly ? "" : expected.text);
  if (moves.length === 0 || field.readOnly) return;
  const spelled = expected.words.join("") + expected.text;
  for (const spot of $$(".spot")) {
    spot.classList.toggle("used", spelled.includes(spot.dataset.text));
    spot.classList.toggle("current", spelled.endsWith(spot.dataset.text));
  }
}

// A hint is about the words that are entered, and outlasts the spelling of the next.
const isAside = ({ name }) => ["key", "tap", "type"].includes(name) || (name === "undo" && expected.text.length > 1);

function resumeSavedGame() {
  const { day, box } = $("#game").dataset;
  const isFresh = !(state.played || state.word || state.hints);
  const saved = new Saved({ purpose: purposeOf(day || box), names: ["played"], riders: ["word", "hints", "shown"], isFresh });
  const isReturn = "past" in memory;
  memory.past = []; // Undo needs no earlier positions: the words are the game's history
  saved.start(isReturn, (_, latest) => change(latest, { isAside: false }));
  document.addEventListener("hinted", () => saved.write());
}

let advised; // the state that the hint and the finish are about

function advise(wasPlayed) {
  if (advised && advised.played === state.played && advised.shown === state.shown) return;
  advised = { ...state };
  showHint();
  showFinish(wasPlayed);
}

takeMoves({ echo, isAside });
resumeSavedGame();
if (typedEarly) move("type", typedEarly);
if (isSettled()) advise(false);
document.addEventListener("settled", () => advise(true));
document.addEventListener("hinted", () => { advised = advised && { ...advised, shown: state.shown }; });

$("#entry").addEventListener("submit", (event) => {
  event.preventDefault();
  move("enter");
});

document.addEventListener("keydown", (event) => {
  if (hasModifier(event) || event.defaultPrevented) return;
  const isInField = event.target === field;
  if (event.key === "Backspace" && (!isInField || !field.value)) move("undo");
  else if (event.key === "Enter" && event.target === document.body) move("enter");
  else if (/^\p{L}$/u.test(event.key) && !isInField) move("key", event.key);
  else return;
  event.preventDefault();
  field.focus({ preventScroll: true });
  field.setSelectionRange(field.value.length, field.value.length);
});

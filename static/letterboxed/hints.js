// Hints stay on show from word to word. The state has what they have told, and how many there were.
import { ask, askAdvice, dismiss } from "../jobs.js";
import { $, emit, on } from "../page.js";
import { amend, state } from "../state.js";

const ONLY_THE_REACH = "_"; // no answer has this outline
const slot = $("#advice");
let steps = 0; // asked for, and not yet shown

const isWon = () => Boolean($("[data-won]"));

/** For the position that the game is in now. */
export function showHint() {
  const isWanted = state.shown || slot.hasAttribute("aria-busy");
  if (isWanted && !isWon()) ask(slot, "hint", { hint: steps });
  else dismiss(slot);
}

function remember(changes) {
  amend(changes);
  emit("hinted");
}

on("click", "[data-hint]", () => {
  if (isWon()) return;
  steps = state.shown ? 1 : 0;
  askAdvice("hint", { hint: steps });
});

// A step that is still on its way was meant for the position before.
document.addEventListener("outdated", () => { steps = 0; });

on("finished", "#advice > .job", (job) => {
  const told = $("[data-shown]", job)?.dataset;
  steps = 0;
  if (!told) return;
  const hints = Number(state.hints ?? 0) + Number(told.steps) + (state.shown ? 0 : 1);
  // An outline that the played words have left is kept, as Undo may come back to it.
  remember({ hints: String(hints), shown: told.shown || state.shown || ONLY_THE_REACH });
});

on("click", "#hide-hint", () => {
  dismiss(slot);
  remember({ shown: "" });
  $("#ask-hint").focus({ preventScroll: true });
});

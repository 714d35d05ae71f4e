// The editor's clues. The state has a line for each: its word, a space and the clue.
import { change, isSettled, move, settled } from "../moves.js";
import { $, $$, on } from "../page.js";
import { state } from "../state.js";

const FIELDS = "#clue-list input:enabled";
const filledIn = new WeakSet();

function clueBook() {
  const lines = state.clues?.split(/\r?\n/) ?? [];
  return new Map(lines.map((line) => [line.split(" ", 1)[0], line.slice(line.indexOf(" ") + 1)]));
}

/** Until all changes are made, a field knows more than the state does. */
function showClues() {
  const book = clueBook();
  for (const field of $$(FIELDS).filter((one) => isSettled() || !filledIn.has(one))) {
    const clue = book.get(field.dataset.headword) ?? "";
    if (field.value !== clue) field.value = clue;
    filledIn.add(field);
  }
}

/** The clues of words that have left the grid are kept, in case they come back. */
function keepClues() {
  const book = clueBook();
  for (const field of $$(FIELDS)) book.set(field.dataset.headword, field.value);
  change({ clues: [...book].filter(([, clue]) => clue).map((entry) => entry.join(" ")).join("\n") });
}

let isFollowingTheGrid = false;

/** Go to the clue of the slot between two cells. In a large grid it may come with the reply. */
export async function goToClue([first, last]) {
  const field = `#clue-list [data-span="${first} ${first[0] === last[0] ? "Across" : "Down"}"]`;
  if (!$(field)) await settled();
  isFollowingTheGrid = true;
  $(field)?.focus();
  isFollowingTheGrid = false;
}

on("input", FIELDS, keepClues);
on("focusin", FIELDS, ({ dataset }) => isFollowingTheGrid || move("slot", dataset.slot));
on("keydown", FIELDS, (field, { key, isComposing }) => {
  const fields = $$(FIELDS);
  if (key === "Enter" && !isComposing) fields[fields.indexOf(field) + 1]?.focus();
});
document.addEventListener("shown", showClues);
document.addEventListener("settled", showClues);
showClues();

// A link for players names the puzzle as it was, so it goes when that changes.
on("replied", "#made", (form) => $$("[data-link]", form).forEach((field) => { field.value = new URL(field.dataset.link, location.href); }));
on("focusin", "[data-link]", (field) => field.select());
on("input", "#clue-list, [data-settings]", () => $("#made-message").replaceChildren());

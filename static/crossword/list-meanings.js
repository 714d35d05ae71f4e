// The words of a list say what they mean. There may be thousands, sent again with each move, so
// they are plain items and the list is one tab stop, within which the arrow keys move.
import { showDefinitions } from "../definitions.js";
import { $$, hasModifier, on } from "../page.js";

const WORDS = ".definable > li";
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const define = (item) => showDefinitions([{ word: item.textContent }], item);

on("click", WORDS, define);

// Ahead of the player, which has its own use for these keys.
on("keydown", ".word-list", (list, event) => {
  const items = $$(WORDS, list);
  const here = items.indexOf(event.target);
  if (hasModifier(event) || !items.length) return;
  if (event.key in STEPS) {
    const next = items[here < 0 ? 0 : here + STEPS[event.key]] ?? event.target;
    next.tabIndex = -1;
    next.focus();
  } else if (here >= 0 && (event.key === "Enter" || event.key === " ")) define(event.target);
  else return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

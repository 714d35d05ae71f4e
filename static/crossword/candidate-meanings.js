// A tap on a word on offer places it. Holding it, a right click or ? says what it means instead.
import { showDefinitions } from "../definitions.js";
import { on } from "../page.js";

const CANDIDATES = "#candidates [data-move=place]";

function define(candidate, event) {
  event.preventDefault();
  showDefinitions([{ word: candidate.dataset.text.split(" ")[1] }], candidate);
}

on("contextmenu", CANDIDATES, define);
on("keydown", CANDIDATES, (candidate, event) => event.key === "?" && define(candidate, event));

// iOS has no `contextmenu`, so a long touch is timed. Its end is cancelled, or it would click.
const HOLD_MILLISECONDS = 500;
let touchedAt = Infinity;
on("touchstart", CANDIDATES, (_, { timeStamp }) => { touchedAt = timeStamp; }, { passive: true });
on("pointercancel", CANDIDATES, () => { touchedAt = Infinity; }); // the list is being scrolled
on("touchend", CANDIDATES, (candidate, event) => {
  if (event.cancelable && event.timeStamp - touchedAt >= HOLD_MILLISECONDS) define(candidate, event);
}, { passive: false });

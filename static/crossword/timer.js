// How long a game has taken. It runs while the page is in view and the puzzle unfinished.
import { stored } from "../memory.js";
import { settled } from "../moves.js";
import { $, on } from "../page.js";
import { keyFor } from "../saved.js";

const HIDDEN = "unpuzzle:1:timer-hidden";
const TICK = 250;
const LONGEST_TICK = 2000; // a longer one means that the page was away, or asleep

const button = $("#timer");
let time = { milliseconds: 0, at: 0 };

function reading() {
  const seconds = Math.floor(time.milliseconds / 1000);
  const [hours, ...rest] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return [hours, ...rest.map((part) => String(part).padStart(2, "0"))].join(":").replace(/^0:0?/, "");
}

function keep(milliseconds) {
  time = { milliseconds, at: Date.now() };
  stored(() => localStorage.setItem(keyFor("time"), JSON.stringify(time)));
}

/** Windows on one puzzle share the stored time, and each adds only what the others have not. */
function tick() {
  time = stored(() => JSON.parse(localStorage.getItem(keyFor("time")))) ?? time;
  const passed = Date.now() - time.at;
  if (!document.hidden && !$("#status.won")) keep(time.milliseconds + (passed > 0 && passed < LONGEST_TICK ? passed : 0));
  show();
}

function show() {
  const isShown = button.getAttribute("aria-pressed") === "true";
  const texts = { "[data-clock]": isShown ? reading() : "–:––", "[data-time]": isShown && time.milliseconds >= 1000 ? ` in ${reading()}` : "" };
  for (const [selector, text] of Object.entries(texts)) {
    if ($(selector) && $(selector).textContent !== text) $(selector).textContent = text;
  }
}

export async function startTimer() {
  button.setAttribute("aria-pressed", !stored(() => localStorage.getItem(HIDDEN)));
  on("mousedown", "#timer", (_, event) => event.preventDefault()); // typing goes on
  on("click", "#timer", () => {
    const wasShown = button.getAttribute("aria-pressed") === "true";
    button.setAttribute("aria-pressed", !wasShown);
    stored(() => localStorage.setItem(HIDDEN, wasShown ? "1" : ""));
    show();
  });
  on("click", "#move-restore", () => keep(0));
  await settled(); // the saved game may be a finished one
  tick();
  setInterval(tick, TICK);
  document.addEventListener("shown", show);
}

// A game against clues: the lists follow the cursor, and the keys are those of the papers' apps.
import { Line } from "../line.js";
import { move, takeMoves } from "../moves.js";
import { $, $$, hasModifier, on } from "../page.js";
import { Saved } from "../saved.js";
import { showStage } from "../screen.js";
import { state } from "../state.js";
import { CluedForecast } from "./clued-forecast.js";
import { cursorsAt, isAside, slots } from "./forecast.js";
import { takeInput } from "./grid.js";
import { defineWordsOnceWon } from "./grid-meanings.js";
import { startTimer } from "./timer.js";

const [keys, rebusForm] = [$("#keys"), $("#rebus")];
const listed = slots.map(({ index }) => $(`#clue-${index}`));
let forecast;

function echo(moves) {
  const before = forecast?.slot;
  forecast = CluedForecast.echo(moves);
  const { slot, cell } = forecast;
  const through = cursorsAt.get(`${cell}`).map((cursor) => cursor.slot);
  slots.forEach((one) => {
    const item = listed[one.index];
    if (through.includes(one) && !item.matches(".through")) scrollListTo(item);
    item.classList.toggle("through", through.includes(one));
    item.classList.toggle("filled", forecast.blanksIn(one.cells).length === 0);
    item.setAttribute("aria-current", one === slot);
  });
  if (slot === before) return;
  $("#clue b").textContent = `${slot.number} ${slot.across ? "across" : "down"}`;
  $("#clue span").textContent = $("span", listed[slot.index]).textContent;
  $("#clue").scrollTop = 0;
}

/** The list alone scrolls, where `scrollIntoView` would move the page too. */
function scrollListTo(item) {
  const list = item.parentElement;
  const top = item.offsetTop - list.scrollTop;
  if (top < 0 || top + item.offsetHeight > list.clientHeight) list.scrollTop = item.offsetTop - list.clientHeight / 4;
}

/** On a touch screen the focus would bring up a second keyboard. */
function backToGrid() {
  if (!matchMedia("(pointer: coarse)").matches || !$(".keyboard")) keys.focus({ preventScroll: true });
}

function openRebus() {
  rebusForm.hidden = false;
  $("input", rebusForm).value = forecast.textAt(forecast.cell);
  $("input", rebusForm).focus();
}

function closeRebus() {
  rebusForm.hidden = true;
  backToGrid();
}

on("click", "#open-rebus", openRebus);
on("reset", "#rebus", closeRebus);
on("keydown", "#rebus", (_, { key }) => key === "Escape" && closeRebus());
on("submit", "#rebus", (_, event) => {
  event.preventDefault();
  move("rebus", $("input", rebusForm).value.trim());
  closeRebus();
});

on("keydown", "#keys, .viewport", (_, event) => {
  if (hasModifier(event) || event.isComposing) return;
  if (event.key === "Tab") move(event.shiftKey ? "previous" : "next");
  else if (event.key === "Insert") openRebus();
  else if (event.key === "Escape") $("#open-rebus").focus();
  else return;
  event.preventDefault();
});

on("click", ".clue-lists li", () => {
  backToGrid();
  showStage();
});

document.addEventListener("click", ({ target }) => {
  for (const menu of $$(".menu[open]")) menu.open = $("summary", menu).contains(target);
  if (target.closest(".menu button")) backToGrid();
});
on("keydown", ".menu[open]", (menu, { key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  $("summary", menu).focus();
});

const names = ["entries", "rebus", "marks"];
const saved = new Saved({ purpose: "clued", names, riders: ["skip"], isFresh: !state.entries });

takeInput(() => "touch");
defineWordsOnceWon();
takeMoves({ echo, isAside, line: new Line(names, saved) });
startTimer();
backToGrid();

// The editor: its tabs, and what a touch does on each.
import { Line } from "../line.js";
import { change, move, takeMoves } from "../moves.js";
import { $, on } from "../page.js";
import { Saved, readSaved } from "../saved.js";
import { pick } from "../state.js";
import "./candidate-meanings.js";
import { goToClue } from "./clue-writing.js";
import { DraftForecast } from "./draft-forecast.js";
import "./filling.js";
import { cellAt, takeInput } from "./grid.js";

const CURSOR_MOVES = ["tap", "touch", "arrow", "next", "slot", "region", "word", "more"];

const chosen = (name) => $(`[name=${name}]:checked`).value;
let forecast;

function echo(moves) {
  forecast = new DraftForecast(moves);
  forecast.draw();
  $("#keys").inputMode = $("[data-numeric]") ? "numeric" : "text";
}

/** A fill under way outlasts a move of the cursor. What a finished one said does not. */
const isAside = ({ name }) => CURSOR_MOVES.includes(name) && !$("#advice .advice");

const names = ["grid", "height", "width", "pencil", "exclude"];
const riders = ["symmetric", "title", "word_lines", "author", "clues", "list", "min_score"];
const asOpened = pick(riders);
const upgrade = (grid) => ({ ...asOpened, grid, word_lines: readSaved("words")?.at(-1) ?? asOpened.word_lines });
const saved = new Saved({ purpose: "grid", names, riders, isFresh: "fresh" in $("#game").dataset, upgrade });

// Dragging with a mouse selects a region, until the next press. The click that ends the drag
// gives the far corner.
let dragStart;
let wasDragged = false;
on("pointerdown", ".viewport", (_, event) => { dragStart = event.pointerType === "mouse" && cellAt(event); });
on("pointerup", ".viewport", (_, event) => {
  const end = cellAt(event);
  if (!dragStart || !end) return;
  const isDrag = chosen("tab") === "fill" && end !== dragStart;
  if (isDrag || wasDragged) move("word");
  if (isDrag) {
    move("touch", dragStart);
    move("region");
  }
  wasDragged = isDrag;
});
on("keydown", "#keys, .viewport", (_, { key }) => key === "Escape" && move("word"));

takeInput(() => (chosen("tab") === "grid" && chosen("tool") === "block" ? "block" : "tap"));
takeMoves({ echo, isAside, line: new Line(names, saved) });

on("click", ".viewport", () => chosen("tab") === "clues" && goToClue(forecast.selection));
on("click", "[data-open-tab]", ({ dataset }) => $(`[name=tab][value=${dataset.openTab}]`).click());
on("input", "[name=tab]", () => change({ corner: "" }));

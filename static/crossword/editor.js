// Shows changes to a drawn grid before the server has made them.
import { Line } from "../line.js";
import { takeMoves } from "../moves.js";
import { $ } from "../page.js";
import { Saved, readSaved } from "../saved.js";
import { pick, state } from "../state.js";
import { ARROWS, BLOCK, CELL, EMPTY, pairIn, setAttributes, showCursor, takeInput } from "./grid.js";

/** What the server will probably make of the drawing, move by move. */
class Forecast {
  changed = new Map();
  cursor = pairIn(state.cursor);
  #rows = state.grid.split(" ");
  #size = [state.height ?? this.#rows.length, state.width ?? this.#rows[0].length].map(Number);

  make({ name, text }) {
    if (name === "touch" || name === "block") this.#goTo(pairIn(text));
    if (name === "arrow") this.#goTo(this.cursor.map((place, axis) => place + ARROWS[text][axis]));
    if (name === "block" || (name === "type" && "#. ".includes(text))) this.#toggleBlock();
    if (name === "type" && /[\p{L}\p{N}]/u.test(text)) this.#type(text.toUpperCase());
    if (name === "erase") this.#erase();
  }

  #markAt([row, column]) {
    return this.changed.get(`${row},${column}`) ?? this.#rows[row]?.[column] ?? EMPTY;
  }

  #goTo(cell) {
    this.cursor = cell.map((place, axis) => Math.max(0, Math.min(place, this.#size[axis] - 1)));
  }

  #along(step) {
    const [row, start] = this.cursor;
    let column = start + step;
    while (this.#markAt([row, column]) === BLOCK) column += step;
    if (column >= 0 && column < this.#size[1]) this.cursor = [row, column];
  }

  #toggleBlock() {
    const mark = this.#markAt(this.cursor) === BLOCK ? EMPTY : BLOCK;
    const opposite = this.cursor.map((place, axis) => this.#size[axis] - 1 - place);
    if (state.symmetric && [EMPTY, BLOCK].includes(this.#markAt(opposite))) this.changed.set(`${opposite}`, mark);
    this.changed.set(`${this.cursor}`, mark);
  }

  #type(letter) {
    this.changed.set(`${this.cursor}`, letter);
    this.#along(1);
  }

  #erase() {
    if (this.#markAt(this.cursor) === BLOCK) return this.#toggleBlock();
    if (this.#markAt(this.cursor) === EMPTY) this.#along(-1);
    this.changed.set(`${this.cursor}`, EMPTY);
  }
}

const shape = (name, attributes) => setAttributes(document.createElementNS($("#board").namespaceURI, name), attributes);

function echo(moves) {
  const forecast = new Forecast();
  moves.forEach((one) => forecast.make(one));
  const overlay = shape("g", { id: "echo" });
  for (const [cell, mark] of forecast.changed) {
    const [y, x] = pairIn(cell).map((place) => place * CELL);
    overlay.append(shape("rect", { class: mark === BLOCK ? "blocks" : "cells", x: x + 0.5, y: y + 0.5, width: CELL - 1, height: CELL - 1 }));
    if (mark === BLOCK || mark === EMPTY) continue;
    overlay.append(Object.assign(shape("text", { class: "givens", "font-weight": "bold", x: x + CELL / 2, y: y + 30 }), { textContent: mark }));
  }
  overlay.append($(".cursor"));
  $("#echo")?.remove();
  $("#board").append(overlay);
  showCursor(forecast.cursor);
  $("#keys").inputMode = $("[data-numeric]") ? "numeric" : "text";
}

const names = ["grid", "height", "width"];
const riders = ["symmetric", "title", "word_lines"];
const asOpened = pick(riders);
const upgrade = (grid) => ({ ...asOpened, grid, word_lines: readSaved("words")?.at(-1) ?? asOpened.word_lines });
const saved = new Saved({ purpose: "grid", names, riders, isFresh: "fresh" in $("#game").dataset, upgrade });

takeInput(() => ($("[name=tool]:checked").value === "block" ? "block" : "touch"));
takeMoves({ echo, line: new Line(names, saved) });

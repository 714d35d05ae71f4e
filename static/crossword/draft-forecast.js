// Shows changes to the editor's grid before the server has made them.
import { $, $$, shape } from "../page.js";
import { state } from "../state.js";
import { ARROWS, BLOCK, CELL, EMPTY, markOver, pairIn, showCursor } from "./grid.js";

const shifted = (cell, steps) => cell.map((place, axis) => place + steps[axis]);
const stepsOf = (step, down) => (down ? [step, 0] : [0, step]);

/** What the server will probably make of the drawing, move by move. */
export class DraftForecast {
  #changed = new Map();
  #cursor = pairIn(state.cursor);
  #corner = state.corner && pairIn(state.corner);
  #down = Boolean(state.down);
  #rows = state.grid.split(" ");
  #pencil = state.pencil?.split(" ") ?? [];
  #size = [state.height ?? this.#rows.length, state.width ?? this.#rows[0].length].map(Number);

  constructor(moves) {
    moves.forEach((one) => this.#make(one));
  }

  /** The first and last cells of the region, or else of the slot at the cursor. */
  get selection() {
    if (this.#corner) return [Math.min, Math.max].map((end) => this.#cursor.map((place, axis) => end(place, this.#inside(this.#corner)[axis])));
    return [-1, 1].map((step) => {
      const steps = stepsOf(step, this.#goesDown);
      let cell = this.#cursor;
      while (this.#isOpen(cell) && this.#isOpen(shifted(cell, steps))) cell = shifted(cell, steps);
      return cell;
    });
  }

  draw() {
    const overlay = shape("g", { id: "echo" });
    for (const [cell, mark] of this.#changed) {
      const [y, x] = pairIn(cell).map((place) => place * CELL);
      overlay.append(shape("rect", { class: mark === BLOCK ? "blocks" : "cells", x: x + 0.5, y: y + 0.5, width: CELL - 1, height: CELL - 1 }));
      if (mark === BLOCK || mark === EMPTY) continue;
      overlay.append(shape("text", { class: "givens", "font-weight": "bold", x: x + CELL / 2, y: y + 30 }, mark));
    }
    const box = { ...markOver(...this.selection), rx: 4 };
    $$(".slot-mark").forEach((mark) => mark.remove());
    overlay.append($(".cursor"));
    $("#echo")?.remove();
    $("#board").append(overlay, shape("rect", { class: `slot-mark ${this.#corner ? "region" : "selected"}`, ...box }));
    showCursor(this.#cursor);
  }

  #make({ name, text }) {
    if (name === "next" || (name === "tap" && text === `${this.#cursor}`)) this.#down = !this.#down;
    if (["tap", "touch", "block"].includes(name)) this.#cursor = this.#inside(pairIn(text));
    if (name === "arrow") this.#cursor = this.#inside(shifted(this.#cursor, ARROWS[text]));
    if (name === "tap" || name === "arrow") this.#down = this.#goesDown;
    if (name === "block" || (name === "type" && "#. ".includes(text))) this.#toggleBlock();
    if (name === "type" && /[\p{L}\p{N}]/u.test(text)) this.#type(text.toUpperCase());
    if (name === "erase" && !this.#corner) this.#erase();
    if (name === "region") this.#corner ||= this.#cursor;
    if (name === "word" || name === "type") this.#corner = undefined;
  }

  #markAt([row, column], rows = this.#rows) {
    return this.#changed.get(`${row},${column}`) ?? rows[row]?.[column] ?? EMPTY;
  }

  #inside(cell) {
    return cell.map((place, axis) => Math.max(0, Math.min(place, this.#size[axis] - 1)));
  }

  #isOpen(cell) {
    return `${cell}` === `${this.#inside(cell)}` && this.#markAt(cell) !== BLOCK;
  }

  /** A cell with a slot in one direction alone has no choice. */
  get #goesDown() {
    const hasSlot = (...keys) => keys.some((key) => this.#isOpen(shifted(this.#cursor, ARROWS[key])));
    const hasDown = hasSlot("ArrowUp", "ArrowDown");
    return hasDown === hasSlot("ArrowLeft", "ArrowRight") ? this.#down : hasDown;
  }

  #along(step) {
    const steps = stepsOf(step, this.#down);
    let cell = shifted(this.#cursor, steps);
    while (this.#markAt(cell) === BLOCK) cell = shifted(cell, steps);
    if (this.#isOpen(cell)) this.#cursor = cell;
  }

  #toggleBlock() {
    const mark = this.#markAt(this.#cursor) === BLOCK ? EMPTY : BLOCK;
    const opposite = this.#cursor.map((place, axis) => this.#size[axis] - 1 - place);
    if (state.symmetric && [EMPTY, BLOCK].includes(this.#markAt(opposite))) this.#changed.set(`${opposite}`, mark);
    this.#changed.set(`${this.#cursor}`, mark);
  }

  #type(letter) {
    this.#changed.set(`${this.#cursor}`, letter);
    this.#along(1);
  }

  #erase() {
    if (this.#markAt(this.#cursor) === BLOCK) return this.#toggleBlock();
    if (this.#markAt(this.#cursor) === EMPTY && this.#markAt(this.#cursor, this.#pencil) === EMPTY) this.#along(-1);
    this.#changed.set(`${this.#cursor}`, EMPTY);
  }
}

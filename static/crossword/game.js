// Shows a crossword player's moves before the server has judged them.
import { Line } from "../line.js";
import { takeMoves } from "../moves.js";
import { $ } from "../page.js";
import { Saved } from "../saved.js";
import { state } from "../state.js";
import { ARROWS, BLOCK, CELL, EMPTY, pairIn, setAttributes, showCursor, takeInput } from "./grid.js";

const grid = $("#game").dataset.grid.split(" ").map((row) => [...row]);
const slots = JSON.parse($("#game").dataset.slots).map(([row, column, length, across], index) => ({
  index,
  across,
  cells: Array.from({ length }, (_, step) => (across ? [row, column + step] : [row + step, column])),
}));
const inTurn = [...slots].sort((a, b) => b.across - a.across || a.cells[0][0] - b.cells[0][0] || a.cells[0][1] - b.cells[0][1]);

/** By "row,column", in reading order: the cursors that stand on each open cell. */
const cursorsAt = new Map(grid.flatMap((marks, row) => marks.flatMap((mark, column) => (mark === BLOCK ? [] : [[`${row},${column}`, []]]))));
for (const slot of slots) slot.cells.forEach((cell, position) => cursorsAt.get(`${cell}`).push({ slot, position }));
const placeInEntries = new Map([...cursorsAt.keys()].map((cell, place) => [cell, place]));

/** What the server will probably make of the state, move by move. */
class Forecast {
  entries = [...(state.entries ?? "")];
  changedRows = new Set();

  constructor() {
    const [index, position] = pairIn(state.cursor);
    Object.assign(this, { slot: slots[index], position });
  }

  get cell() {
    return this.slot.cells[this.position];
  }

  letterAt(cell) {
    return this.entries[placeInEntries.get(`${cell}`)] ?? EMPTY;
  }

  make({ name, text }) {
    if (name === "touch") this.#goTo(pairIn(text));
    else if (name === "arrow") this.#step(...ARROWS[text]);
    else if (name === "next" || name === "previous") this.#turnTo(name === "next" ? 1 : -1);
    else if (name === "type" && text === " ") this.#goTo(this.cell);
    else if (name === "type" && text !== EMPTY && text !== BLOCK) this.#type(text.toUpperCase());
    else if (name === "erase") this.#erase();
    else if (name === "place") this.#place(...text.split(" "));
    else if (name === "clear-word") this.position = 0;
  }

  #goTo(cell, across) {
    const cursors = cursorsAt.get(`${cell}`) ?? [];
    const turns = across === undefined && `${cell}` === `${this.cell}`;
    Object.assign(this, turns
      ? cursors[(cursors.findIndex(({ slot }) => slot === this.slot) + 1) % cursors.length]
      : cursors.find(({ slot }) => slot.across === (across ?? this.slot.across)) ?? cursors[0]);
  }

  #step(down, right) {
    let [row, column] = this.cell;
    do [row, column] = [row + down, column + right];
    while (grid[row]?.[column] === BLOCK);
    this.#goTo([row, column], right !== 0);
  }

  #turnTo(step) {
    Object.assign(this, { slot: inTurn.at((inTurn.indexOf(this.slot) + step) % slots.length), position: 0 });
  }

  #type(letter) {
    this.#write(this.cell, letter);
    this.position = Math.min(this.position + 1, this.slot.cells.length - 1);
  }

  #erase() {
    if (this.letterAt(this.cell) === EMPTY) this.position = Math.max(this.position - 1, 0);
    this.#write(this.cell, EMPTY);
  }

  #place(index, word) {
    Object.assign(this, { slot: slots[index], position: 0 });
    [...word].forEach((letter, position) => this.#write(this.slot.cells[position], letter));
  }

  #write([row, column], letter) {
    if (grid[row][column] !== EMPTY || $("#status.won")) return;
    this.entries[placeInEntries.get(`${row},${column}`)] = letter;
    this.changedRows.add(row);
  }
}

function echo(moves) {
  const forecast = new Forecast();
  moves.forEach((one) => forecast.make(one));
  for (const row of forecast.changedRows) {
    const written = grid[row].map((_, column) => [column, forecast.letterAt([row, column])]).filter(([, letter]) => letter !== EMPTY);
    const text = setAttributes($(`#board-row-${row}`), { x: written.map(([column]) => (column + 0.5) * CELL).join(" ") || 0 });
    text.textContent = written.map(([, letter]) => letter).join("");
  }
  const [[top, left], [bottom, right]] = [forecast.slot.cells[0], forecast.slot.cells.at(-1)];
  setAttributes($("#board-marks .slot-mark"), {
    x: left * CELL + 2,
    y: top * CELL + 2,
    width: (right - left + 1) * CELL - 4,
    height: (bottom - top + 1) * CELL - 4,
  });
  showCursor(forecast.cell);
}

const isAside = ({ name, text }) => ["touch", "arrow", "next", "previous"].includes(name) || (name === "type" && text === " ");
const names = ["entries"];
const saved = new Saved({ purpose: "entries", names, isFresh: !state.entries, upgrade: (entries) => ({ entries }) });

takeInput(() => "touch");
takeMoves({ echo, isAside, line: new Line(names, saved) });

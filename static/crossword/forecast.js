// Shows a crossword player's moves before the server has judged them.
import { $, setAttributes } from "../page.js";
import { drawOver } from "../parts.js";
import { state } from "../state.js";
import { ARROWS, BLOCK, CELL, EMPTY, markOver, pairIn, showCursor } from "./grid.js";

const grid = $("#game").dataset.grid.split(" ").map((row) => [...row]);
const numbers = JSON.parse($("#game").dataset.numbers);
export const slots = JSON.parse($("#game").dataset.slots).map(([row, column, length, across], index) => ({
  index,
  across,
  number: numbers[index],
  cells: Array.from({ length }, (_, step) => (across ? [row, column + step] : [row + step, column])),
}));
const inTurn = [...slots].sort((a, b) => b.across - a.across || a.number - b.number);

/** By "row,column", in reading order: the cursors that stand on each open cell. */
export const cursorsAt = new Map(grid.flatMap((marks, row) => marks.flatMap((mark, column) => (mark === BLOCK ? [] : [[`${row},${column}`, []]]))));
for (const slot of slots) slot.cells.forEach((cell, position) => cursorsAt.get(`${cell}`).push({ slot, position }));
export const placeInEntries = new Map([...cursorsAt.keys()].map((cell, place) => [cell, place]));

/** What the server will probably make of the state, move by move. */
export class Forecast {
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

  blanksIn(cells) {
    return cells.filter(([row, column]) => grid[row][column] === EMPTY && this.letterAt([row, column]) === EMPTY);
  }

  isFixed([row, column]) {
    return grid[row][column] !== EMPTY;
  }

  make({ name, text }) {
    if (name === "touch") this.#goTo(pairIn(text));
    else if (name === "arrow") this.#step(...ARROWS[text]);
    else if (name === "next" || name === "previous") this.turnTo(this.#slotsFromHere(name === "next" ? 1 : -1));
    else if (name === "type" && text === " ") this.#goTo(this.cell);
    else if (name === "type" && text !== EMPTY && text !== BLOCK) this.enter(text.toUpperCase());
    else if (name === "erase") this.#erase();
    else if (name === "place") this.#place(...text.split(" "));
    else if (name === "clear-word") this.position = 0;
  }

  /** To the first of these slots. */
  turnTo([slot]) {
    Object.assign(this, { slot, position: 0 });
  }

  enter(letter) {
    this.write(this.cell, letter);
    this.position = Math.min(this.position + 1, this.slot.cells.length - 1);
  }

  /** Whether the cell took it. */
  write(cell, letter) {
    if (this.isFixed(cell) || $("#status[data-locked]")) return false;
    this.entries[placeInEntries.get(`${cell}`)] = letter;
    this.changedRows.add(cell[0]);
    return true;
  }

  /** What the cell adds to its row's line of text. */
  drawnAt(cell) {
    return this.letterAt(cell);
  }

  show() {
    for (const row of this.changedRows) {
      const written = grid[row].map((_, column) => [column, this.drawnAt([row, column])]).filter(([, letter]) => letter !== EMPTY);
      const text = setAttributes(drawOver(`board-row-${row}`), { x: written.map(([column]) => (column + 0.5) * CELL).join(" ") || 0 });
      text.textContent = written.map(([, letter]) => letter).join("");
    }
    setAttributes($("#board-marks .slot-mark"), markOver(this.slot.cells[0], this.slot.cells.at(-1)));
    showCursor(this.cell);
  }

  static echo(moves) {
    const forecast = new this();
    moves.forEach((one) => forecast.make(one));
    forecast.show();
    return forecast;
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

  #slotsFromHere(step) {
    const here = inTurn.indexOf(this.slot);
    return inTurn.map((_, turn) => inTurn.at((here + step * (turn + 1)) % inTurn.length));
  }

  #erase() {
    if (this.letterAt(this.cell) === EMPTY || this.isFixed(this.cell)) this.position = Math.max(this.position - 1, 0);
    this.write(this.cell, EMPTY);
  }

  #place(index, word) {
    this.turnTo([slots[index]]);
    [...word].forEach((letter, position) => this.write(this.slot.cells[position], letter));
  }
}

export const isAside = ({ name, text }) => ["touch", "arrow", "next", "previous", "slot"].includes(name) || (name === "type" && text === " ");

// A forecast for a game against clues, which adds rebuses, letters known to be right, and skipping.
import { drawOver } from "../parts.js";
import { state } from "../state.js";
import { Forecast, placeInEntries, slots } from "./forecast.js";
import { EMPTY } from "./grid.js";

const KNOWN_TO_BE_RIGHT = ["c", "r"];

export class CluedForecast extends Forecast {
  /** By place in the entries. */
  rebuses = new Map((state.rebus?.split(" ") ?? []).map((one) => [parseInt(one, 10), one.slice(one.indexOf(":") + 1)]));
  skips = Boolean(state.skip);

  textAt(cell) {
    return this.rebuses.get(placeInEntries.get(`${cell}`)) ?? this.letterAt(cell).replace(EMPTY, "");
  }

  isFixed(cell) {
    return super.isFixed(cell) || KNOWN_TO_BE_RIGHT.includes(state.marks?.[placeInEntries.get(`${cell}`)]);
  }

  make({ name, text }) {
    if (name === "slot") this.turnTo([slots[text]]);
    else if (name === "rebus" && text) this.enter([...text.toUpperCase()][0]); // the server draws the rest
    else if (name === "change" && "skip" in text) this.skips = Boolean(text.skip);
    else super.make({ name, text });
  }

  turnTo(inOrder) {
    super.turnTo(this.skips ? [inOrder.find(({ cells }) => this.blanksIn(cells).length) ?? inOrder[0]] : inOrder);
    if (this.skips) this.#skipFrom(0);
  }

  enter(letter) {
    const [from, wasBlank] = [this.position, this.letterAt(this.cell) === EMPTY && !this.isFixed(this.cell)];
    super.enter(letter);
    if (this.skips && wasBlank) this.#skipFrom(from);
  }

  write(cell, letter) {
    if (!super.write(cell, letter)) return false;
    this.rebuses.delete(placeInEntries.get(`${cell}`));
    drawOver("board-rebuses").querySelector(`#board-rebus-${cell.join("-")}`)?.remove();
    return true;
  }

  drawnAt(cell) {
    return this.rebuses.has(placeInEntries.get(`${cell}`)) ? EMPTY : this.letterAt(cell);
  }

  #skipFrom(position) {
    const { cells } = this.slot;
    const [blank] = this.blanksIn([...cells.slice(position), ...cells.slice(0, position)]);
    if (blank) this.position = cells.indexOf(blank);
  }
}

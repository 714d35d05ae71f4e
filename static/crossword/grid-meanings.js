// A tap on a cell shows what the words through it mean. They are read from the picture, so that
// nothing is given away that is not already on show.
import { showDefinitions } from "../definitions.js";
import { $, $$, on } from "../page.js";
import { CELL, cellAt, pairIn } from "./grid.js";

const IS_WORD = /^\p{L}+$/u;
let slots;

function slotsThrough([row, column]) {
  const { dataset } = $("[data-slots]");
  if (!slots) {
    const numbers = JSON.parse(dataset.numbers);
    slots = JSON.parse(dataset.slots).map(([top, left, length, across], index) => ({ top, left, length, across, number: numbers[index] }));
  }
  const holds = ({ top, left, length, across }) => (across
    ? row === top && column >= left && column < left + length
    : column === left && row >= top && row < top + length);
  return slots.filter(holds).sort((one, other) => other.across - one.across);
}

/** A row's letters are one line of text, with an `x` for each. */
function textAt(row, column) {
  const rebus = $(`#board-rebus-${row}-${column}`);
  if (rebus) return rebus.textContent;
  for (const line of $$(`#board :is(.givens, .written) > [y="${row * CELL + 30}"]`)) {
    const place = line.getAttribute("x")?.split(" ").indexOf(`${(column + 0.5) * CELL}`);
    if (place >= 0) return [...line.textContent][place];
  }
  return " ";
}

function wordIn({ top, left, length, across, number }) {
  const letters = Array.from({ length }, (_, step) => (across ? textAt(top, left + step) : textAt(top + step, left)));
  return { word: letters.join(""), note: `${number} ${across ? "across" : "down"}` };
}

function boxOf([row, column]) {
  const toScreen = (down, right) => new DOMPoint((column + right) * CELL, (row + down) * CELL).matrixTransform($("#board").getScreenCTM());
  return { left: toScreen(0, 0).x, top: toScreen(0, 0).y, bottom: toScreen(1, 1).y };
}

function defineWordsAt(cell, source, box) {
  const words = slotsThrough(cell).map(wordIn).filter(({ word }) => IS_WORD.test(word));
  if (words.length) showDefinitions(words, source, box);
}

export function defineWordsOnTap(isAllowed = () => true) {
  on("click", ".viewport", (viewport, event) => {
    const cell = isAllowed() && cellAt(event);
    if (cell) defineWordsAt(pairIn(cell), viewport, () => boxOf(pairIn(cell)));
  });
}

/** Until then a tap only moves the cursor. Call this after `takeInput`, which takes the focus. */
export function defineWordsOnceWon() {
  defineWordsOnTap(() => Boolean($("#status[data-locked]")));
  on("click", "#define-word", (button) => {
    const cell = ["y", "x"].map((axis) => Math.floor($(".cursor").getAttribute(axis) / CELL));
    defineWordsAt(cell, button);
  });
}

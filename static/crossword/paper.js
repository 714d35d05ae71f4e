// Fits a puzzle to one printed page: the largest type that leaves squares large enough to write in.
import { $, $$ } from "../page.js";

const PIXELS_A_MILLIMETRE = 96 / 25.4;
const [WIDTH, GAP] = [186, 4];
const [SMALLEST_SQUARE, LARGEST_SQUARE] = [4.5, 16];
const NUMBER_HEIGHT = 2.2;
const AMPLE_HEIGHT = 150; // a grid of many rows gets no more than this at the cost of the type
/** Points of type, and the millimetres that a square then needs. */
const SIZES = [[13, 11], [12, 10], [11, 9], [10, 8.5], [9.5, 8], [9, 7.5], [8.5, 7], [8, 6.5], [7.5, 6], [7, 5.6], [6.5, 5.2], [6, SMALLEST_SQUARE]];

const [desk, paper, beside, below, figure] = [".desk", ".paper", ".beside", ".below", ".paper figure"].map((one) => $(one));
const [columns, rows] = ["width", "height"].map((side) => Math.floor($("#board").viewBox.baseVal[side] / 40));
const sections = $$("section", below).map((section) => [section, [...section.children]]);
const hasClues = paper.matches(".with-clues");
const longest = (selector) => $$(selector, below).reduce((most, one) => Math.max(most, one.textContent.length), 0);
const listWidth = hasClues ? "17em" : `${Math.max(longest("p") * 0.78, 6)}em`;

function set(properties) {
  for (const [name, value] of Object.entries(properties)) paper.style.setProperty(`--${name}`, value);
}

function arrange(layout, properties) {
  for (const name of ["roomy", "wrapped", "overflowing"]) paper.classList.toggle(name, name === layout);
  set(properties);
  beside.replaceChildren();
  sections.forEach(([section, items]) => section.replaceChildren(...items));
  below.replaceChildren(...sections.map(([section]) => section));
}

function fitsStacked(layout, square) {
  arrange(layout, { "column-width": listWidth });
  const needed = Math.min(WIDTH / columns, square, Math.max(AMPLE_HEIGHT / rows, SMALLEST_SQUARE));
  return figure.offsetHeight >= rows * needed * PIXELS_A_MILLIMETRE;
}

/** The page has `count` columns, and the grid lies across all but the first. */
function fitsWrapped(count, square) {
  const columnWidth = (WIDTH + GAP) / count - GAP;
  const gridWidth = WIDTH - GAP - columnWidth;
  if (!hasClues || gridWidth < columns * square || gridWidth > columns * LARGEST_SQUARE) return false;
  arrange("wrapped", { "column-width": `${columnWidth - 1}mm`, "grid-width": `${gridWidth}mm` });
  pourBeside();
  const spread = figure.parentElement;
  return below.scrollWidth <= below.clientWidth + 1 && below.scrollHeight <= below.clientHeight + 1 && spread.scrollHeight <= spread.clientHeight + 1;
}

/** Move clues into the first column until it is full. A heading stays with its first clue. */
function pourBeside() {
  for (const [section, [heading, first, ...rest]] of sections) {
    const part = beside.appendChild(section.cloneNode());
    for (const items of [[heading, first], ...rest.map((item) => [item])]) {
      part.append(...items);
      if (beside.scrollHeight > beside.clientHeight) return section.prepend(...items);
    }
    section.remove();
  }
}

export function fit() {
  const fits = SIZES.some(([points, square]) => {
    set({ type: `${points}pt` });
    return fitsStacked("roomy", square) || fitsStacked("flowing", square) || fitsWrapped(4, SMALLEST_SQUARE) || fitsWrapped(3, square);
  });
  if (!fits) arrange("overflowing", { type: "9pt", "column-width": listWidth });
  $("#overflows").hidden = fits;
  sizeNumbers();
  scale();
}

/** Small squares need numbers that are large for them. The size is in the grid's own units. */
function sizeNumbers() {
  const square = Math.min(figure.offsetWidth / columns, figure.offsetHeight / rows) / PIXELS_A_MILLIMETRE;
  set({ "number-size": `${Math.min(Math.max((NUMBER_HEIGHT / square) * 40, 8), 13.5)}px` });
}

function scale() {
  const factor = Math.min(1, desk.clientWidth / paper.offsetWidth);
  set({ scale: factor });
  desk.style.setProperty("--height", `${paper.offsetHeight * factor}px`);
}

set({ "most-height": `${rows * Math.min(LARGEST_SQUARE, WIDTH / columns) + 1}mm`, "number-width": `${longest("b") * 0.7}em` });
fit();
new ResizeObserver(() => requestAnimationFrame(scale)).observe(desk.parentElement);

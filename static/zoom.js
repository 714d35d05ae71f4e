// A large board zooms, by its buttons, a pinch or Ctrl and the wheel; and pans by scrolling.
import { $, on } from "./page.js";

const STEP = 1.5;
const LARGE_CELLS = 11;
const PIXELS = { smallestToTouch: 20, comfortable: 32, largest: 80 };

const viewport = $(".viewport");
let chosen; // pixels a cell, once the user has zoomed

const box = () => $("#board").viewBox.baseVal;
const across = (units) => units / viewport.dataset.cell;

function cellPixels() {
  const { width, height } = $("#board").getBoundingClientRect();
  return Math.min(width / across(box().width), height / across(box().height));
}

/** A board that follows a cursor is never left too small to touch. */
function usualPixels() {
  if (!$(".cursor") || cellPixels() >= PIXELS.smallestToTouch) return 0;
  const atFullWidth = viewport.clientWidth / across(box().width);
  return atFullWidth < PIXELS.smallestToTouch ? PIXELS.comfortable : Math.min(atFullWidth, PIXELS.comfortable);
}

/** Keep the same point of the board under `anchor`, a place on the screen. */
function resize(anchor) {
  const view = viewport.getBoundingClientRect();
  const [x, y] = anchor ? [anchor.x - view.left, anchor.y - view.top] : [view.width / 2, view.height / 2];
  const shares = [(viewport.scrollLeft + x) / viewport.scrollWidth, (viewport.scrollTop + y) / viewport.scrollHeight];
  viewport.classList.remove("zoomed");
  const pixels = Math.min(chosen ?? usualPixels(), PIXELS.largest);
  const isZoomed = pixels > cellPixels() + 0.5;
  viewport.classList.toggle("zoomed", isZoomed);
  viewport.style.setProperty("--zoomed", `${Math.floor(pixels * across(box().width))}px`);
  viewport.scrollLeft = shares[0] * viewport.scrollWidth - x;
  viewport.scrollTop = shares[1] * viewport.scrollHeight - y;
}

function zoom(factor, anchor) {
  chosen = cellPixels() * factor;
  resize(anchor);
}

/** Scroll the board, and not the page, until this element shows. */
export function reveal(element) {
  const [shape, view] = [element.getBoundingClientRect(), viewport.getBoundingClientRect()];
  const overshoot = (low, high, start, end) => Math.min(low - start - shape.width, 0) + Math.max(high - end + shape.width, 0);
  viewport.scrollBy(overshoot(shape.left, shape.right, view.left, view.right), overshoot(shape.top, shape.bottom, view.top, view.bottom));
}

function followPinch() {
  const grip = ([one, other]) => ({
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
    span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
  });
  let last;
  for (const type of ["touchstart", "touchmove"]) {
    viewport.addEventListener(type, (event) => {
      if (event.touches.length !== 2 || $(".zoom").hidden) return;
      event.preventDefault();
      const now = grip(event.touches);
      if (type === "touchmove" && last) {
        viewport.scrollBy(last.x - now.x, last.y - now.y);
        zoom(now.span / last.span, now);
      }
      last = now;
    }, { passive: false });
  }
}

let drawnSize;

function refit() {
  drawnSize = $("#board").getAttribute("viewBox");
  $(".zoom").hidden = across(Math.max(box().width, box().height)) < LARGE_CELLS;
  resize();
  if ($(".cursor")) reveal($(".cursor"));
}

if (viewport) {
  refit();
  followPinch();
  document.addEventListener("fitted", refit);
  document.addEventListener("moved", () => drawnSize !== $("#board").getAttribute("viewBox") && refit());
  on("click", "[data-zoom]", (button) => zoom({ in: STEP, out: 1 / STEP, fit: 0 }[button.dataset.zoom]));
  viewport.addEventListener("wheel", (event) => {
    if (!event.ctrlKey || $(".zoom").hidden) return;
    event.preventDefault();
    zoom(2 ** (-event.deltaY / 200), event);
  }, { passive: false });
}

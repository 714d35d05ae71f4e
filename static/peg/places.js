// The places on a peg board that can be touched, and moving among them by keyboard.
import { $, $$, centreOf, on, pointIn } from "../page.js";

const REACH = 42; // from a place's centre, in the picture's units
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export const placeOf = (hole) => $(`#place-${hole}`);
export const pointOf = (event) => pointIn($("#board"), event);
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

function nearest(places, point) {
  const away = (place) => distance(centreOf(place), point);
  return places.reduce((best, place) => (away(place) < away(best) ? place : best), places[0]);
}

/** Nothing if the point is off the board. */
export function placeAt(point) {
  const place = nearest($$(".place"), point);
  return distance(centreOf(place), point) <= REACH ? place : undefined;
}

on("keydown", ".place", (place, event) => {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [right, down] = ARROWS[event.key];
  const from = centreOf(place);
  const ahead = $$(".place").filter((other) => {
    const { x, y } = centreOf(other);
    return (x - from.x) * right + (y - from.y) * down > 0 && (down || y === from.y);
  });
  nearest(ahead, from)?.focus();
});

function keepOneTabStop() {
  if (!document.activeElement.matches(".place")) return;
  for (const place of $$(".place")) place.tabIndex = place === document.activeElement ? 0 : -1;
}
on("focusin", ".place", keepOneTabStop);
document.addEventListener("moved", keepOneTabStop);

// Safari ignores `touch-action` inside an SVG picture.
on("touchstart", ".place.movable, [data-editor] .place", (_, event) => event.preventDefault(), { passive: false });

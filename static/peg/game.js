// Turns clicks, drags and keys on a peg board into jumps.
import { ask, dismiss } from "../jobs.js";
import { move, takeMoves } from "../moves.js";
import { $, $$, announce, on } from "../page.js";
import { glide } from "../parts.js";
import { listIn } from "../state.js";
import { distance, placeAt, placeOf, pointOf } from "./places.js";

const DRAG_DISTANCE = 12;
const passedOver = JSON.parse($("#game").dataset.lines);
const pieces = $$("#board .piece");
let standing; // each hole that is expected to hold a peg, with its piece
let selected = null;
let drag = null;

function isOpen(jump, pegs) {
  const [from, to] = jump.split("-");
  return pegs.has(from) && pegs.has(passedOver[jump]) && !pegs.has(to);
}

function pegsAfter(jumps) {
  const pegs = new Map(pieces.map((piece) => [piece.id.split("-").at(-1), piece]));
  for (const jump of jumps) {
    if (!isOpen(jump, pegs)) break;
    const [from, to] = jump.split("-");
    pegs.set(to, pegs.get(from));
    pegs.delete(from);
    pegs.delete(passedOver[jump]);
  }
  return pegs;
}

/** `line` has the jumps made and then those taken back; `made` counts the first. */
function after({ line, made }, { name, text }) {
  const played = line.slice(0, made);
  if (name === "jump") return isOpen(text, pegsAfter(played)) ? { line: [...played, text], made: made + 1 } : { line, made };
  const wanted = { undo: made - 1, redo: made + 1, rewind: Number(text) }[name] ?? made;
  return { line, made: Math.max(0, Math.min(wanted, line.length)) };
}

function echo(moves) {
  const played = listIn("played").map((jump) => jump.toLowerCase());
  const { line, made } = moves.reduce(after, { line: [...played, ...listIn("undone")], made: played.length });
  standing = pegsAfter(line.slice(0, made));
  const kept = new Set(standing.values());
  for (const piece of pieces) piece.classList.toggle("captured", !kept.has(piece));
  for (const [hole, piece] of standing) piece.setAttribute("transform", placeOf(hole).getAttribute("transform"));
  glide($("#board"));
  showChoices();
}

function showChoices() {
  if (!standing.has(selected)) selected = null;
  const jumps = Object.keys(passedOver).filter((jump) => isOpen(jump, standing));
  for (const place of $$(".place")) {
    const { hole } = place.dataset;
    place.classList.toggle("movable", jumps.some((jump) => jump.startsWith(`${hole}-`)));
    place.classList.toggle("selected", hole === selected);
    place.classList.toggle("landing", jumps.includes(`${selected}-${hole}`));
  }
}

function select(hole) {
  selected = hole;
  showChoices();
  if (hole) announce(`Picked ${placeOf(hole).getAttribute("aria-label")}`);
}

function pick(hole) {
  if (standing.has(hole)) select(hole === selected ? null : hole);
  else if (selected) move("jump", `${selected}-${hole}`);
}

document.addEventListener("outdated", () => { selected = null; });
on("keydown", ".place", (_, { key }) => key === "Escape" && select(null));

// A peg that can be dragged is picked when the pointer lifts; a key's click has no detail.
on("click", ".place", (place, event) => {
  if (event.detail === 0 || !drag) pick(place.dataset.hole);
});

on("pointerdown", ".place", (place, event) => {
  if (!event.isPrimary) return;
  drag = null;
  if (!place.classList.contains("movable") || event.button !== 0) return;
  drag = { hole: place.dataset.hole, piece: standing.get(place.dataset.hole), start: pointOf(event), held: true, moved: false };
  place.setPointerCapture(event.pointerId);
});

on("pointermove", ".place", (_, event) => {
  if (!drag?.held || !event.isPrimary) return;
  const point = pointOf(event);
  if (!drag.moved && distance(point, drag.start) < DRAG_DISTANCE) return;
  if (!drag.moved) select(drag.hole);
  drag.moved = true;
  drag.piece.setAttribute("data-held", "");
  drag.piece.style.transform = `translate(${point.x}px, ${point.y}px)`;
});

function release(event) {
  if (!drag?.held) return;
  const { hole, piece, moved } = drag;
  drag.held = false;
  piece.removeAttribute("data-held");
  const target = event.type === "pointerup" && placeAt(pointOf(event))?.dataset.hole;
  if (target && !moved) pick(hole);
  else if (target && target !== hole) move("jump", `${hole}-${target}`);
  else if (!target) select(null);
  glide($("#board"));
}
document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", release);
document.addEventListener("touchstart", (event) => event.touches.length > 1 && release(event)); // a pinch

function askCoach() {
  if ($("[data-coach-must-search]")) ask($("#coaching"), "coach");
  else dismiss($("#coaching"));
}
document.addEventListener("settled", askCoach);
document.addEventListener("DOMContentLoaded", askCoach);

// "Where did I go wrong?" takes the game back, and its explanation outlasts that move.
on("finished", ".job:has([data-rewind-to])", (job) => {
  move("rewind", $("[data-rewind-to]", job).dataset.rewindTo, { isAside: true });
});

takeMoves({ echo });

// Turns clicks, drags and keys on a peg board into moves.
import { form, move, settled } from "../game.js";
import { $, $$, announce, on, pointIn } from "../page.js";
import { showPartsOf } from "../parts.js";

const DRAG_DISTANCE = 12;
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const isEditor = Boolean($("[data-editor]"));
let selected = null;
let drag = null;

function centreOf(place) {
  const { e, f } = place.transform.baseVal[0].matrix;
  return { x: e, y: f };
}

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

function nearest(places, point) {
  return places.sort((a, b) => distance(centreOf(a), point) - distance(centreOf(b), point))[0];
}

function select(place) {
  selected = place;
  const landings = place?.dataset.landings.split(" ") ?? [];
  for (const one of $$(".place")) {
    one.classList.toggle("selected", one === place);
    one.classList.toggle("landing", landings.includes(one.dataset.hole));
  }
  if (place) announce(`Picked ${place.ariaLabel}`);
}

async function pick(place) {
  if (isEditor) return move("touch", place.dataset.hole);
  await settled();
  if (place.hasAttribute("data-peg")) select(place === selected ? null : place);
  else if (selected) jump(selected, place);
}

function jump(from, to) {
  select(null);
  return move("jump", `${from.dataset.hole}-${to.dataset.hole}`);
}

// A peg that can be dragged is picked when the pointer lifts; a key's click has no detail.
on("click", ".place", (place, event) => {
  if (event.detail === 0 || !drag) pick(place);
});
on("touchstart", ".place.movable", (_, event) => event.preventDefault(), { passive: false });

on("pointerdown", ".place", (place, event) => {
  drag = null;
  if (!place.classList.contains("movable") || event.button !== 0) return;
  const piece = $(`.piece:not(.captured)[transform="${place.getAttribute("transform")}"]`);
  drag = { place, piece, start: pointIn($("#board"), event), held: true, moved: false };
  place.setPointerCapture(event.pointerId);
});

on("pointermove", ".place", (_, event) => {
  if (!drag?.held) return;
  const point = pointIn($("#board"), event);
  if (!drag.moved && distance(point, drag.start) < DRAG_DISTANCE) return;
  if (!drag.moved) select(drag.place);
  drag.moved = true;
  Object.assign(drag.piece.style, { transition: "none", transform: `translate(${point.x}px, ${point.y}px)` });
});

async function release(_, event) {
  if (!drag?.held) return;
  const { place, piece, moved } = drag;
  drag.held = false;
  piece.style.transition = "";
  if (event.type === "pointerup") {
    const target = nearest($$(".place"), pointIn($("#board"), event));
    if (!moved) pick(place);
    else if (target !== place) await jump(place, target);
  }
  piece.style.transform = "";
}
on("pointerup", ".place", release);
on("pointercancel", ".place", release);

on("keydown", ".place", (place, event) => {
  if (event.key === "Escape") select(null);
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

function askCoach() {
  $("#coaching")?.replaceChildren();
  if (!$("#state").hasAttribute("data-coach-must-search")) return;
  htmx.ajax("POST", "/peg/jobs", { source: form, target: "#coaching", values: { task: "coach" } });
}

// "Where did I go wrong?" takes the game back, and its explanation outlasts that move.
on("finished", ".job:has([data-rewind-to])", async (job) => {
  await move("rewind", $("[data-rewind-to]", job).dataset.rewindTo);
  $("#advice").append(job);
  showPartsOf(job);
});

form.addEventListener("moved", () => {
  select(null);
  keepOneTabStop();
  askCoach();
});
addEventListener("load", askCoach);

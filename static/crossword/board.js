// Zooms a grid, turns touches and keys into moves, and keeps a game across reloads.
import { form, move, settled } from "../game.js";
import { $, hasModifier, on, pointIn } from "../page.js";

const CELL = 40;
const ZOOM_STEP = 1.5;
const LARGEST_CELL_PIXELS = 80;
const SMALLEST_TOUCH_PIXELS = 20;
const KEPT_CHARACTERS = 300_000;
const viewport = $(".viewport");
const query = new URLSearchParams(location.search);

const columns = () => Math.floor($("#board").viewBox.baseVal.width / CELL);
const cellPixels = () => $("#board").getScreenCTM().a * CELL;

/** Give each cell this many pixels, about the same centre; or fit the grid, if that is larger. */
function zoom(pixels) {
  const centre = [
    (viewport.scrollLeft + viewport.clientWidth / 2) / viewport.scrollWidth,
    (viewport.scrollTop + viewport.clientHeight / 2) / viewport.scrollHeight,
  ];
  viewport.classList.remove("zoomed");
  viewport.classList.toggle("zoomed", pixels > cellPixels() + 0.5);
  viewport.style.setProperty("--zoomed", `${Math.min(pixels, LARGEST_CELL_PIXELS) * columns()}px`);
  viewport.scrollLeft = centre[0] * viewport.scrollWidth - viewport.clientWidth / 2;
  viewport.scrollTop = centre[1] * viewport.scrollHeight - viewport.clientHeight / 2;
}

on("click", "[data-zoom]", (button) => {
  zoom(cellPixels() * { in: ZOOM_STEP, out: 1 / ZOOM_STEP, fit: 0 }[button.dataset.zoom]);
});

/** The states that a game or a draft has been through, kept in this browser. */
class Memory {
  constructor(purpose) {
    this.key = `unpuzzle:1:${purpose}:${query.get("id") ?? query.get("example") ?? ""}`;
    try {
      this.states = JSON.parse(localStorage.getItem(this.key)) ?? [];
    } catch {
      this.states = [];
    }
  }

  get latest() {
    return this.states.at(-1);
  }

  remember(state) {
    if (state !== this.latest) this.states.push(state);
    this.states = this.states.slice(-Math.max(2, Math.floor(KEPT_CHARACTERS / (state.length + 500))));
    try {
      localStorage.setItem(this.key, JSON.stringify(this.states));
    } catch {
      // With storage full or forbidden, the game still lasts as long as the page.
    }
  }
}

function keepCursorInView() {
  const cursor = $(".cursor")?.getBoundingClientRect();
  const view = viewport.getBoundingClientRect();
  if (!cursor) return;
  const overshoot = (low, high, start, end) => Math.min(low - start - CELL, 0) + Math.max(high - end + CELL, 0);
  viewport.scrollBy(
    overshoot(cursor.left, cursor.right, view.left, view.right),
    overshoot(cursor.top, cursor.bottom, view.top, view.bottom),
  );
}

function takeInput() {
  const keys = $("#keys");
  const flush = (event) => {
    if (event.isComposing || !keys.value) return;
    move("type", keys.value);
    keys.value = "";
  };
  keys.addEventListener("input", flush);
  keys.addEventListener("compositionend", flush);

  on("click", ".viewport #board", (board, event) => {
    const { x, y } = pointIn(board, event);
    move("touch", [y, x].map((units) => Math.max(Math.floor(units / CELL), 0)).join(","));
    // On a touch screen this would bring up the keyboard, which a tap on the field can do.
    if (event.pointerType !== "touch") keys.focus({ preventScroll: true });
  });

  on("keydown", "#keys, .viewport", (_, event) => {
    if (hasModifier(event) || event.isComposing) return;
    if (event.key.startsWith("Arrow")) move("arrow", event.key);
    else if (event.key === "Backspace" || event.key === "Delete") move("erase");
    else if (event.key === "Enter") move(event.shiftKey ? "previous" : "next");
    else if (event.key.length === 1) move("type", event.key);
    else return;
    event.preventDefault();
  });
}

function keepState(name) {
  const memory = new Memory(name);
  const state = () => form.elements[name].value;
  const undo = async () => {
    await settled();
    if (memory.states.length < 2) return;
    memory.states.pop();
    move("restore", memory.latest);
  };
  if (memory.latest === undefined) memory.remember(state());
  else if (memory.latest !== state()) move("restore", memory.latest);

  form.addEventListener("moved", ({ detail }) => {
    if (!detail.accepted) return;
    memory.remember(state());
    keepCursorInView();
    if (name === "grid" && detail.name === "restore") {
      form.elements.height.value = state().split(" ").length;
      form.elements.width.value = columns();
    }
  });
  on("click", "[data-undo]", undo);
  on("keydown", "#keys, .viewport", (_, event) => {
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) undo();
  });
}

function keepWords(box) {
  const memory = new Memory("words");
  box.value = memory.latest ?? box.value;
  box.addEventListener("input", () => {
    memory.states = [];
    memory.remember(box.value);
  });
}

if (form) {
  takeInput();
  keepState(form.dataset.keeps);
  if (form.elements.word_lines) keepWords(form.elements.word_lines);
  if (cellPixels() < SMALLEST_TOUCH_PIXELS) zoom(CELL * 0.8);
  keepCursorInView();
} else if (query.get("from") === "game") {
  $("#solve [name=entries]").value = new Memory("entries").latest ?? "";
}

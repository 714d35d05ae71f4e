// A player's moves. Each is echoed at once; the server judges them in order, several at a time.
import { memory } from "./memory.js";
import { $, $$, emit, on, parse, toast } from "./page.js";
import { showAll, stamps, wipeEchoes } from "./parts.js";
import { Channel, wordsOf } from "./requests.js";
import { amend, formOf, isAhead, pick, state } from "./state.js";

const MOST_AT_ONCE = 20;
const channel = new Channel({ insistent: true, seconds: 15 });
const pending = (memory.moves ??= []); // made, and not yet judged
const early = []; // made before the board's own script has arrived
let board;
let sending = null;
let judged = ""; // the parts of the page, as the server last gave them

/** The state's parameters before the moves of the latest reply, and after each. */
export function trail(posted) {
  let last = posted;
  return JSON.parse($("#trail").dataset.trail).map((step) => {
    last = Object.fromEntries(Object.entries(step).map(([name, told]) => [name, typeof told === "string" ? told : edited(last[name], told)]));
    return last;
  });
}

/** A long text is told by the stretches in which it differs from the one before. */
function edited(text, stretches) {
  const marks = [...text];
  for (const [start, stretch] of Object.entries(stretches)) marks.splice(start, [...stretch].length, ...stretch);
  return marks.join("");
}

export const isSettled = () => sending === null;
export const settled = () => Promise.resolve(sending);

/**
 * Start taking moves for a board, which has:
 * - `echo(moves)`, to draw what the moves will probably make of the state;
 * - `isAside(move)`, true of a move that leaves the position, and so any advice, as it is;
 * - `line`, if its moves are undone in the browser.
 */
export function takeMoves(given) {
  board = given;
  if (isAhead || pending.length) change({});
  board.line?.start((changes) => change(changes, { isAside: false }));
  board.echo(pending);
  for (const made of early.splice(0)) move(...made);
}

export function move(name, text = "", options = {}) {
  if (!board) {
    early.push([name, text, options]);
    return;
  }
  const { isAside = board.isAside?.({ name, text }) } = options;
  if (!isAside) {
    emit("outdated");
    amend({ answer: "", step: "", from: "" });
    $("#move-undo")?.setAttribute("aria-disabled", false);
  }
  pending.push({ name, text });
  board.echo(pending);
  sending ??= sendAll();
}

/** Set some of the state's parameters, in turn with the moves. */
export function change(changes, options = { isAside: true }) {
  move("change", changes, options);
}

const isLocal = ({ name }) => name === "change" || (board.line && (name === "undo" || name === "redo"));

async function sendAll() {
  $("#game").setAttribute("data-sending", "");
  await null; // so that moves which are made together go together
  while (pending.length) await sendSome();
  sending = null;
  $("#game").removeAttribute("data-sending");
  showSettings();
  emit("settled");
}

async function sendSome() {
  const before = { ...state };
  while (pending.length && isLocal(pending[0])) makeLocally(pending.shift());
  const nextLocal = pending.findIndex(isLocal);
  const batch = pending.slice(0, nextLocal < 0 ? MOST_AT_ONCE : Math.min(nextLocal, MOST_AT_ONCE));
  const posted = { ...state };
  const body = formOf({ stamps: stamps() });
  for (const { name, text } of batch) {
    body.append("move", name);
    body.append("text", text);
  }
  board.echo(pending);
  const reply = await channel.send(location.pathname, body);
  pending.splice(0, batch.length);
  if (reply.ok) judged = reply.text;
  else toast(wordsOf(reply.text), 8);
  wipeEchoes();
  showAll(parse(judged));
  const steps = reply.ok && trail(posted);
  amend(steps ? steps.at(-1) : pick(Object.keys({ ...state, ...before }), before));
  if (steps) board.line?.follow(steps);
  board.echo(pending);
  emit("moved");
}

function makeLocally({ name, text }) {
  if (name !== "change") return amend(board.line[name]());
  amend(text);
  board.line?.record(state);
}

function showSettings() {
  for (const input of $$("[data-settings] [name]")) {
    const value = pick([input.name])[input.name];
    if (input.type === "checkbox") input.checked = Boolean(value);
    else if (input.type === "radio") input.checked = input.value === value;
    else if (input.value !== value && (input !== document.activeElement || input.validity.valid)) input.value = value;
  }
}

on("input", "[data-settings] [name]", (input) => {
  if (input.checkValidity()) change({ [input.name]: input.type === "checkbox" && !input.checked ? "" : input.value });
});
on("change", "[data-settings] [name]", (input) => input.reportValidity());

on("click", "[data-move]", ({ dataset }) => move(dataset.move, dataset.text));

// Such a button goes once it is used, and the second click of two would hit whatever takes its place.
let wasUsedUp = false;
document.addEventListener("click", (event) => {
  if (event.detail < 2 || !wasUsedUp) {
    wasUsedUp = Boolean(event.target.closest?.("[data-once]"));
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

// A click leaves the focus where it is: Enter must not repeat it, nor a phone's keyboard close.
on("mousedown", "[data-move], [data-ask], [data-hint], [data-zoom], #entry button", (_, event) => {
  event.preventDefault();
  if (document.activeElement.matches("button, a, [role=button]")) document.activeElement.blur();
});

on("keydown", "svg [role=button]", (control, event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});

// The positions that a game or a drawing has been through, for Undo and Redo.
import { memory } from "./memory.js";
import { move, trail } from "./moves.js";
import { $ } from "./page.js";
import { pick, state } from "./state.js";

const KEPT_CHARACTERS = 300_000;
const KEPT_POSITIONS = 500;

export class Line {
  #names;
  #saved;

  /** `names` are the parameters that make a position. `saved` outlasts the tab, if it is given. */
  constructor(names, saved) {
    this.#names = names;
    this.#saved = saved;
  }

  /** `show` brings the page to some parameters. */
  start(show) {
    const isReturn = "past" in memory;
    if (!isReturn) Object.assign(memory, { past: [this.#position(trail()[0])], future: [] });
    this.#saved?.start(isReturn, (past, latest) => {
      Object.assign(memory, { past, future: [] });
      show(latest);
    });
    this.#showButtons();
    document.addEventListener("keydown", (event) => {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
      if (event.target.matches("textarea, input:not(#keys, [type=radio], [type=checkbox])")) return;
      event.preventDefault();
      move(key === "y" || event.shiftKey ? "redo" : "undo");
    });
  }

  /** Take in a reply's trail, which starts where the line ends. */
  follow([start, ...rest]) {
    memory.past.splice(-1, 1, this.#position(start));
    rest.forEach((one) => this.record(one));
    this.#saved?.write();
    this.#showButtons();
  }

  record(parameters) {
    const { past } = memory;
    const position = this.#position(parameters);
    if (this.#names.every((name) => position[name] === (past.at(-1)[name] ?? ""))) past.pop();
    else memory.future = [];
    const room = Math.min(KEPT_POSITIONS, KEPT_CHARACTERS / JSON.stringify(position).length);
    memory.past = [...past, position].slice(-Math.max(2, Math.floor(room)));
  }

  undo() {
    if (memory.past.length < 2) return {};
    memory.future.push(memory.past.pop());
    return this.#position(memory.past.at(-1));
  }

  redo() {
    memory.past.push(...memory.future.splice(-1));
    return this.#position(memory.past.at(-1));
  }

  #position(parameters) {
    return { ...pick(this.#names, parameters), cursor: parameters.cursor ?? state.cursor ?? "" };
  }

  #showButtons() {
    $("#move-undo").setAttribute("aria-disabled", memory.past.length < 2);
    $("#move-redo").setAttribute("aria-disabled", memory.future.length === 0);
  }
}

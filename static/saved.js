// A line of positions in the browser's storage. Tabs that are on it move together; a tab that is
// elsewhere, as one opened from a link may be, never writes over it unasked.
import { memory, stored } from "./memory.js";
import { isSettled } from "./moves.js";
import { $, on } from "./page.js";
import { pick, state } from "./state.js";

export const readSaved = (purpose) => stored(() => JSON.parse(localStorage.getItem(keyFor(purpose))));

export const keyFor = (purpose) => `unpuzzle:1:${purpose}:${state.id ?? state.example ?? ""}`;

export class Saved {
  #options;
  #names;
  #isCatchingUp = false; // with what is saved, so that the state is older than that

  /**
   * `names` make a position, and `riders` are saved with the latest one alone. `isFresh` says that
   * the link holds no position. `upgrade` reads one that release 1.0 saved as a string.
   */
  constructor(options) {
    this.#options = options;
    this.#names = [...options.names, ...(options.riders ?? [])];
  }

  /** `adopt` takes the saved positions, and the parameters of the latest. */
  start(isReturn, adopt) {
    const open = (keepsCursor) => {
      const past = this.#read();
      const { cursor = "" } = keepsCursor ? state : past.at(-1);
      memory.savedAs = this.#mark(past.at(-1));
      this.#isCatchingUp = true;
      adopt(past, { ...pick(this.#names, { ...pick(this.#options.riders ?? []), ...past.at(-1) }), cursor });
      this.#showNotice();
    };
    if (!isReturn) {
      memory.savedAs = this.#mark(state);
      const past = this.#read();
      if (past && this.#options.isFresh) open(false);
      else if (past && this.#mark(past.at(-1)) === memory.savedAs) memory.past = past;
    }
    addEventListener("storage", ({ key, oldValue, newValue }) => {
      if (key !== keyFor(this.#options.purpose) || !newValue) return;
      const wasOnIt = oldValue ? this.#mark(this.#parsed(JSON.parse(oldValue)).at(-1)) === memory.savedAs : this.#options.isFresh;
      if (wasOnIt && (isSettled() || this.#isCatchingUp)) open(true);
      else this.#showNotice();
    });
    document.addEventListener("settled", () => {
      this.#isCatchingUp = false;
      this.write();
    });
    on("click", "[data-saved=open]", () => open(false));
    on("click", "[data-saved=replace]", () => {
      this.#replace();
      this.#showNotice();
    });
    this.#showNotice();
  }

  write() {
    const isOurs = this.#isOurs();
    if (!this.#isCatchingUp && isOurs && this.#mark(state) !== memory.savedAs) this.#replace();
    this.#showNotice(isOurs);
  }

  #replace() {
    const earlier = memory.past.slice(0, -1).map((one) => pick([...this.#options.names, "cursor"], one));
    const text = JSON.stringify([...earlier, pick([...this.#names, "cursor"])]);
    stored(() => {
      localStorage.setItem(keyFor(this.#options.purpose), text);
      memory.savedAs = this.#mark(state);
    });
  }

  #read() {
    const positions = readSaved(this.#options.purpose);
    return positions?.length ? this.#parsed(positions) : null;
  }

  #parsed(positions) {
    return positions.map((one) => (typeof one === "string" ? this.#options.upgrade(one) : one));
  }

  #mark(parameters) {
    return JSON.stringify(pick(this.#names, parameters));
  }

  /** A blank game is nobody's. */
  #isOurs() {
    const mark = this.#mark(this.#read()?.at(-1) ?? {});
    return [this.#mark({}), memory.savedAs, this.#mark(state)].includes(mark);
  }

  #showNotice(isOurs = this.#isOurs()) {
    $("#other-saved").hidden = isOurs;
  }
}

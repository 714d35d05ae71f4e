// The frames of one job, with random access although each holds only what changed.
import { partsOf, presentVersionOf, show } from "./parts.js";

export class FrameHistory {
  frames = [];
  /** For each part's id: its versions in order, from the page's own at index -1. */
  #versions = new Map();
  #shown = -1;

  add(frame, content) {
    const parts = partsOf(content);
    for (const part of parts) this.#versionsOf(part).push({ index: this.frames.length, part });
    this.frames.push({ ...frame, ids: parts.map((part) => part.id) });
  }

  /** Bring the page to a frame; -1 is the page as it was before any. */
  seek(index) {
    const passed = this.frames.slice(Math.min(index, this.#shown) + 1, Math.max(index, this.#shown) + 1);
    for (const id of new Set(passed.flatMap((frame) => frame.ids))) {
      const { part } = this.#versions.get(id).findLast((version) => version.index <= index);
      if (part) show(part);
    }
    this.#shown = index;
  }

  #versionsOf(part) {
    if (!this.#versions.has(part.id)) {
      this.#versions.set(part.id, [{ index: -1, part: presentVersionOf(part) }]);
    }
    return this.#versions.get(part.id);
  }
}

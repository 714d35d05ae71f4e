// Every request but a poll goes through here: one that fails is sent again, and a reply that
// has been overtaken is dropped.
import { randomId } from "./memory.js";
import { parse, toast } from "./page.js";

const FIRST_PAUSE = 150;
const LONGEST_PAUSE = 3000;

export const pageId = randomId();
let isTroubled = false;

export function trouble(message = "The connection was lost. Trying again…") {
  isTroubled = true;
  toast(message);
}

export function recovered() {
  if (isTroubled) toast("");
  isTroubled = false;
}

export const wordsOf = (html) => parse(html).textContent.trim().slice(0, 300);

/** Requests of which only the latest counts. */
export class Channel {
  #turn = 0;
  #options;

  /** An `insistent` one also tries again when the server is busy or in trouble. */
  constructor(options = {}) {
    this.#options = options;
  }

  drop() {
    this.#turn += 1;
  }

  /** `body` may be a promise; without one this is a GET. Gives null if it was overtaken. */
  async send(url, body) {
    const turn = ++this.#turn;
    const sent = await body;
    for (let failures = 0; turn === this.#turn; failures += 1) {
      const reply = await this.#attempt(url, sent, failures + 1);
      const isPassing = reply && this.#options.insistent && (reply.status >= 500 || reply.status === 429);
      if (reply && !isPassing) {
        recovered();
        return turn === this.#turn ? reply : null;
      }
      if (failures > 0) trouble(reply ? `${wordsOf(reply.text)} Trying again…` : undefined);
      await new Promise((resolve) => setTimeout(resolve, Math.min(FIRST_PAUSE * 2 ** failures, LONGEST_PAUSE)));
    }
    recovered();
    return null;
  }

  /** Each attempt is given longer, in case the reply is only slow. */
  async #attempt(url, body, attempt) {
    const { slot = "", seconds } = this.#options;
    try {
      const reply = await fetch(url, {
        method: body ? "POST" : "GET",
        body,
        headers: { "HX-Request": "true", "HX-Target": slot, "X-Page": pageId },
        signal: seconds ? AbortSignal.timeout(attempt * seconds * 1000) : undefined,
      });
      const { ok, status, headers } = reply;
      return { ok, status, redirect: headers.get("HX-Redirect"), text: await reply.text() };
    } catch {
      return null;
    }
  }
}

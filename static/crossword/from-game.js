// A link with `from=game` solves on from the letters that this browser has saved.
import { readSaved } from "../saved.js";
import { amend } from "../state.js";

const latest = readSaved("entries")?.at(-1) ?? "";
amend({ entries: latest.entries ?? latest, from: "" });

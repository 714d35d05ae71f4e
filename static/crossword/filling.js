// The editor's fills. Each is a job, whose pencil lands as one step that can be undone.
import { ask } from "../jobs.js";
import { memory } from "../memory.js";
import { change, move } from "../moves.js";
import { $, on } from "../page.js";

const MOST_REMEMBERED_CHARACTERS = 20_000;
const MOST_REMEMBERED_FILLS = 50;

/** The pencils that Undo and Redo know, the latest last: the solver is told to avoid them. */
function earlierFills() {
  const pencils = [...new Set([...memory.future, ...memory.past].map((one) => one.pencil).filter(Boolean).reverse())];
  const room = Math.min(MOST_REMEMBERED_FILLS, Math.floor(MOST_REMEMBERED_CHARACTERS / (pencils[0]?.length ?? 1)));
  return pencils.slice(0, room).reverse().join("\n");
}

on("click", "[data-fill]", ({ dataset }) => {
  $("#status").classList.add("plain");
  ask($("#advice"), "fill", { scope: dataset.fill, earlier: earlierFills() });
});

on("finished", "#advice > .job", (job) => {
  const pencil = $("[data-pencil]", job)?.dataset.pencil;
  if (!pencil) return;
  change({ pencil });
  if ($("[name=tab][value=grid]").checked) $("[name=tab][value=fill]").click();
});

on("submit", "#ban", ({ elements: [field] }, event) => {
  event.preventDefault();
  move("ban", field.value);
  field.value = "";
});

on("replied", "#own-words", (form) => {
  const read = $("[data-read-list]", form);
  if (read) change({ list: read.dataset.readList }, { isAside: false });
});
on("click", "[data-list]", () => {
  $("#own-words-message").replaceChildren();
  change({ list: "" }, { isAside: false });
});

// Banning words, and browsing and searching the answers.
import { ask } from "../jobs.js";
import { $, $$, on } from "../page.js";
import { solve } from "../solving.js";
import { amend, listIn, state } from "../state.js";

const TYPING_PAUSE = 250;
let searchTimer;

const without = (word) => listIn("exclude").filter((one) => one !== word);
const solveWithout = (words) => solve({ exclude: words.join(","), offset: "" });

on("click", "[data-ban]", ({ dataset: { ban } }) => solveWithout([...without(ban), ban]));
on("click", "[data-allow]", ({ dataset: { allow } }) => solveWithout(without(allow)));

function browse() {
  clearTimeout(searchTimer);
  if (state.length && $("#browse")) ask($("#browse"), "browse");
}

on("click", "[data-length]", ({ dataset: { length, offset } }) => {
  amend({ length, offset });
  browse();
});

on("input", "#search input", ({ name, value }) => {
  amend({ [name]: value, length: state.length ?? $("#search").dataset.fewest, offset: "" });
  clearTimeout(searchTimer);
  searchTimer = setTimeout(browse, TYPING_PAUSE);
});
on("keydown", "#search input", (_, { key }) => key === "Enter" && browse());

// Another answer that is drawn, or another solve, brings the fields back empty.
document.addEventListener("shown", () => {
  for (const field of $$("#search input").filter(({ name, value }) => state[name] && !value)) {
    field.value = state[field.name];
    $("#search").open = true;
    amend({ length: state.length ?? $("#search").dataset.fewest });
  }
});
on("finished", "#job > .job", browse);

// Banning words, and browsing the answers.
import { ask } from "../jobs.js";
import { $, on } from "../page.js";
import { solve } from "../solving.js";
import { amend, listIn, state } from "../state.js";

const without = (word) => listIn("exclude").filter((one) => one !== word);
const solveWithout = (words) => solve({ exclude: words.join(","), offset: "" });

on("click", "[data-ban]", ({ dataset: { ban } }) => solveWithout([...without(ban), ban]));
on("click", "[data-allow]", ({ dataset: { allow } }) => solveWithout(without(allow)));

function browse() {
  if (state.length && $("#browse")) ask($("#browse"), "browse");
}

on("click", "[data-length]", ({ dataset: { length, offset } }) => {
  amend({ length, offset });
  browse();
});
on("finished", "#job > .job", browse);

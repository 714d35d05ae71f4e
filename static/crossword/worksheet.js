// A worksheet's title goes onto the page, and into every link, as it is typed.
import { $, on } from "../page.js";
import { amend } from "../state.js";
import { fit } from "./paper.js";

function showLink() {
  $("#pupils-link").value = $("#pupils").href;
}

on("input", "#title", ({ value }) => {
  const heading = $(".paper h2");
  amend({ title: value.trim() });
  document.title = heading.textContent = value.trim() || heading.dataset.untitled;
  showLink();
  fit();
});
on("focusin", "#pupils-link", (field) => field.select());
showLink();

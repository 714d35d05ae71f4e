// The Solve form's options, as parameters of the page's state.
import { $, $$, on } from "./page.js";
import { pick } from "./state.js";

const form = $("#solve");
const controls = form ? $$("input[name], select[name]", form) : [];
const names = [...new Set(controls.map((control) => control.name))];

function valueOf(name) {
  const counts = (control) => control.name === name && (control.checked || !["radio", "checkbox"].includes(control.type));
  return controls.filter(counts).map((control) => control.value).join(",");
}

const linked = pick(names);
const atFirst = Object.fromEntries(names.map((name) => [name, valueOf(name)]));

/** One that is as the page was drawn stays as its link had it, which may be unsaid. */
export function options() {
  return Object.fromEntries(names.map((name) => {
    if ($(`[name=${name}]`, form).matches(":disabled")) return [name, ""];
    return [name, valueOf(name) === atFirst[name] ? linked[name] : valueOf(name)];
  }));
}

function followStrategy() {
  for (const group of $$("[data-for-strategy]")) group.disabled = group.dataset.forStrategy !== valueOf("strategy");
  $("#strategy-name").textContent = $("[name=strategy]").checked ? "" : `: ${valueOf("strategy")}`;
}
on("change", "[name=strategy]", followStrategy);
if (form) followStrategy();

on("input", ".sliders input", (slider) => { $("[data-value]", slider.parentElement).textContent = slider.value; });

// Choosing what another menu has makes the two change places.
on("change", "[data-ordering] select", (changed) => {
  const menus = $$("select", changed.parentElement);
  const free = [...changed.options].find((option) => menus.every((menu) => menu.value !== option.value));
  const twin = menus.find((menu) => menu !== changed && menu.value === changed.value);
  if (twin) twin.value = free.value;
});

// The server sends parts of the page, each with the id of the element that it stands for.
// A top-level part is morphed, so that what moves can glide. The children of a [data-pieces]
// wrapper are small and many, and simply take their namesakes' places.
import { $$, centreOf, emit } from "./page.js";

const drawnOver = new Map(); // by id: parts as the server gave them, while copies stand in for them

/** The server leaves out of a reply the parts that have these. */
export const stamps = () => $$("[data-stamp]").map(({ dataset }) => dataset.stamp).join(" ");

/** A part for an echo to draw on, as a reply may not bring it again. */
export function drawOver(id) {
  const part = document.getElementById(id);
  if (drawnOver.has(id)) return part;
  const copy = part.cloneNode(true);
  part.replaceWith(copy);
  drawnOver.set(id, part);
  return copy;
}

export function wipeEchoes() {
  drawnOver.forEach((part, id) => document.getElementById(id).replaceWith(part));
  drawnOver.clear();
}

export function partsOf(content) {
  return [...content.children].flatMap((element) =>
    element.hasAttribute("data-pieces") ? [...element.children] : [element]);
}

/** A copy of what now stands in a part's place, which `show` can put back. */
export function presentVersionOf(part) {
  const copy = document.getElementById(part.id)?.cloneNode(true);
  if (!copy) return copy;
  part.parentElement?.cloneNode(false).append(copy);
  for (const element of $$("[data-glides]", copy)) element.removeAttribute("style");
  return copy;
}

export function show(part) {
  const target = document.getElementById(part.id);
  if (!target || target.isEqualNode(part)) return;
  if (part.parentElement) target.replaceWith(document.importNode(part, true));
  else htmx.swap({ text: part.outerHTML, target, swap: "outerMorph", sourceElement: target });
  glide(document.getElementById(part.id));
}

/** WebKit transitions the CSS property but not the attribute, and the CSP forbids it in the HTML. */
export function glide(root) {
  for (const element of $$("[data-glides]", root)) {
    const { x, y } = centreOf(element);
    if (!element.hasAttribute("data-held")) element.style.transform = `translate(${x}px, ${y}px)`;
  }
}

export function showAll(content) {
  partsOf(content).forEach(show);
  emit("shown");
}

/** Show what a job's outcome has for the board, such as the mark of a hint. */
export function showPartsOf(job) {
  $$("template[data-parts]", job).forEach((template) => showAll(template.content));
}

glide(document);

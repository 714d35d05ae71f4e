// How a game went, once it is won; and sharing that.
import { ask, dismiss } from "../jobs.js";
import { copy } from "../links.js";
import { $, on } from "../page.js";
import { showStage } from "../screen.js";
import { link, listIn, state } from "../state.js";
import { recordFinish } from "./progress.js";

const slot = $("#finish");
const { day } = $("#game").dataset;
let isNews = false;

/** `wasPlayed` is false of a game that came with its link, which may be somebody else's. */
export function showFinish(wasPlayed) {
  if (!$("[data-won]")) {
    if (slot.hasChildNodes()) showStage();
    return dismiss(slot);
  }
  if (wasPlayed && day) recordFinish(day, listIn("played"), Number(state.hints ?? 0));
  isNews = wasPlayed;
  ask(slot, "finish");
}

on("finished", "#finish > .job", () => {
  if (!isNews) return;
  if (matchMedia("(pointer: coarse)").matches) $("#word").blur(); // its keyboard would hide the finish
  slot.scrollIntoView({ block: "nearest" });
});

on("click", "[data-share]", ({ dataset }) => {
  const unspoiled = JSON.parse($("[data-copy-link^='{']").dataset.copyLink);
  const text = `${dataset.share}\n${new URL(link(location.pathname, unspoiled), location.href)}`;
  const hasShareSheet = navigator.share && matchMedia("(pointer: coarse)").matches;
  if (!hasShareSheet) return copy(text);
  navigator.share({ text }).catch(({ name }) => name === "AbortError" || copy(text));
});

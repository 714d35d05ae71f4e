// On a phone the stage (the board, its controls and its messages) is kept to one screen, whatever
// the keyboard or the size of the text leaves of that.
import { $, emit } from "./page.js";

const LEAST_REMS = 23;
const ROOMY_REMS = 27;
const TALL_REMS = 44;
const stage = $(".stage");
const hasNotes = Boolean($("#reading")); // above the stage, and worth a smaller board
let leastRems = hasNotes ? LEAST_REMS : ROOMY_REMS; // with less below the heading, it takes the screen
const root = document.documentElement;
const narrow = matchMedia("(max-width: 53.99rem)");
let fillsScreen = false; // and so leaves no room for the page's heading

const isInUse = () => stage.contains(document.activeElement);

function fit() {
  // A field further down would slide away from under the keyboard that it has just brought up.
  if (narrow.matches && !isInUse() && document.activeElement.matches("textarea, input:not([type]), [type=number]")) return;
  // Pinching shrinks the visual viewport as a keyboard does, but scales it too.
  const height = Math.min(root.clientHeight, Math.round(visualViewport.height * visualViewport.scale));
  const rem = parseFloat(getComputedStyle(root).fontSize);
  const roomy = ROOMY_REMS * rem;
  const above = stage.parentElement.getBoundingClientRect().top + scrollY;
  const filledScreen = fillsScreen;
  fillsScreen = narrow.matches && height - above < leastRems * rem;
  stage.style.setProperty("--screen", `${fillsScreen ? height : height - above}px`);
  stage.classList.toggle("short", narrow.matches && height < TALL_REMS * rem);
  stage.classList.toggle("cramped", narrow.matches && height < roomy);
  emit("fitted");
  if (fillsScreen && !filledScreen && !hasNotes && scrollY === 0) showStage();
}

export function showStage() {
  if (narrow.matches) stage.scrollIntoView({ block: fillsScreen ? "start" : "nearest", behavior: "instant" });
}

if (stage) {
  fit();
  visualViewport.addEventListener("resize", () => {
    fit();
    if (isInUse() && visualViewport.scale <= 1) showStage();
  });
  $("input:not([type])", stage)?.addEventListener("focus", fit);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe($(".heading") ?? root);
  stage.addEventListener("click", ({ target }) => {
    if (!target.closest("button, input")) return;
    if ("grows" in stage.dataset && leastRems < TALL_REMS) {
      leastRems = TALL_REMS; // the heading has been read, and the board needs its room
      fit();
    }
    showStage();
  });
  document.addEventListener("outdated", () => isInUse() && showStage());
  document.addEventListener("finished", () => hasNotes && scrollY === 0 && $(".verdict") && showStage());
  document.addEventListener("moved", () => $("#status.fault, #status.won") && showStage());
}

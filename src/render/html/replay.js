// @ts-check
"use strict";

const MILLISECONDS_A_MOVE = 350;

/** @param {string} id @returns {HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const slider = /** @type {HTMLInputElement} */ (element("step"));
/** @type {number} */
const lastStep = Number(slider.max);
/** @type {{group: SVGElement, from: number, until: number}[]} */
const parts = [.../** @type {NodeListOf<SVGElement>} */ (document.querySelectorAll("[data-from]"))].map((group) => ({
  group,
  from: Number(group.dataset.from),
  until: Number(group.dataset.until),
}));
/** @type {number} */
let shownStep = lastStep;
/** @type {number | undefined} */
let timer;

/** @param {number} wanted @returns {void} */
function show(wanted) {
  const step = Math.max(0, Math.min(lastStep, wanted));
  for (const { group, from, until } of parts) {
    const isShown = from <= step && step < until;
    if (isShown !== (from <= shownStep && shownStep < until)) group.setAttribute("display", isShown ? "inline" : "none");
  }
  shownStep = step;
  slider.value = String(step);
  element("status").textContent = element("steps").children[step].textContent;
}

/** @returns {void} */
function pause() {
  clearInterval(timer);
  timer = undefined;
  element("play").textContent = "Play";
}

/** @param {number} step @returns {void} */
function goTo(step) {
  pause();
  show(step);
}

/** @returns {void} */
function playOrPause() {
  if (timer !== undefined) return pause();
  if (shownStep === lastStep) show(0);
  element("play").textContent = "Pause";
  timer = setInterval(() => (shownStep + 1 < lastStep ? show(shownStep + 1) : goTo(lastStep)), MILLISECONDS_A_MOVE);
}

/** @type {{button?: string, key: string, act: () => void}[]} */
const controls = [
  { button: "first", key: "Home", act: () => goTo(0) },
  { button: "back", key: "ArrowLeft", act: () => goTo(shownStep - 1) },
  { button: "play", key: " ", act: playOrPause },
  { button: "forward", key: "ArrowRight", act: () => goTo(shownStep + 1) },
  { button: "last", key: "End", act: () => goTo(lastStep) },
  { key: "PageUp", act: () => goTo(shownStep - 10) },
  { key: "PageDown", act: () => goTo(shownStep + 10) },
];
for (const { button, act } of controls) if (button) element(button).addEventListener("click", act);
slider.addEventListener("input", () => goTo(Number(slider.value)));
document.addEventListener("keydown", (event) => {
  const control = controls.find(({ key }) => key === event.key);
  // Space on a button presses that button, and keys with a modifier are the browser's.
  const isTaken = (event.key === " " && event.target instanceof HTMLButtonElement) || event.altKey || event.ctrlKey || event.metaKey;
  if (!control || isTaken) return;
  event.preventDefault();
  control.act();
});
show(lastStep);

// The page's own events: leaving it, losing its graphics, and the browser's keys.

import { canvas, screenName } from "./elements.js";
import { showAlert } from "./messages.js";
import { silence } from "./sound.js";

let leaving = false;

export function isLeaving() {
  return leaving;
}

/** Runs one frame now, in which the game saves: there may never be another. */
function saveNow() {
  leaving = true;
  wasm_exports.frame();
  leaving = false;
}

/** @param {string} why */
function stop(why) {
  wasm_exports = { ...wasm_exports, frame() {} };
  silence();
  showAlert(`${why}, so the game has stopped. Reload the page to go on.`);
}

/** The game's pictures are gone with the context. */
function saveAndStop() {
  try {
    saveNow();
  } finally {
    stop("The browser took the graphics away");
  }
}

/**
 * miniquad would cancel these keys. In play, Alt and an arrow may both be the game's.
 * @param {KeyboardEvent} event
 */
function leaveToBrowser(event) {
  const isHistory = (event.altKey || event.metaKey) && /^Arrow(Left|Right)$/.test(event.code);
  const isBrowsing = /^(title|lab\/)/.test(screenName.textContent ?? "");
  if (event.code === "F5" || (isHistory && isBrowsing)) event.stopPropagation();
}

/** Safari opens a picker or goes fullscreen only while it handles a press, so those screens get it at once. */
function answerPress() {
  if (/(your maps|settings)$/.test(screenName.textContent ?? "")) wasm_exports.frame();
}

export function watchPage() {
  for (const press of ["touchend", "mouseup", "keydown"]) addEventListener(press, answerPress);
  addEventListener("keydown", leaveToBrowser, { capture: true });
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && stop("Something went wrong"));
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // So that a button that is let go outside the canvas still comes up in the game.
  canvas.addEventListener("pointerdown", ({ pointerId }) => canvas.setPointerCapture(pointerId));
  // miniquad tries to cancel this event too, which a browser logs as an error.
  addEventListener("touchcancel", (event) => (event.preventDefault = () => {}), { capture: true });
  canvas.addEventListener("webglcontextlost", saveAndStop);
  // miniquad listens only to the window, but the safe area resizes the canvas too.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
}

// The address bar, the messages, and the last chance to save.

import { silence } from "./sound.js";

/** @type {string | undefined} */
let link = location.hash.slice(1);
let leaving = false;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export const canvas = element("glcanvas", HTMLCanvasElement);

/** The link that the visitor has just followed, once. */
export function takeLink() {
  const taken = link;
  link = undefined;
  return taken;
}

export function isLeaving() {
  return leaving;
}

/** Runs one frame now, in which the game saves: there may never be another. */
export function saveNow() {
  leaving = true;
  wasm_exports.frame();
  leaving = false;
}

/** @param {string} screen such as `title`, `farm day 1` or `lab/masks` */
export function announce(screen) {
  const status = element("screen", HTMLElement);
  if (status.textContent === screen) return;
  status.textContent = screen;
  element("loading", HTMLElement).hidden = true;

  const hash = /^lab(\/|$)/.test(screen) ? `#${screen}` : "";
  history.replaceState(null, "", location.pathname + location.search + hash);
}

/** @param {string} message empty to clear it */
export function tell(message) {
  const box = element("message", HTMLElement);
  element("message-text", HTMLElement).textContent = message;
  box.hidden = !message;
  element("message-close", HTMLElement).onclick = () => {
    box.hidden = true;
    canvas.focus();
  };
}

/** The game's pictures are gone with the context, so it saves and takes no more frames. */
function stop() {
  try {
    saveNow();
  } finally {
    wasm_exports = { ...wasm_exports, frame() {} };
    silence();
    tell("The browser took the graphics away, so the game has stopped. Reload the page to go on.");
  }
}

export function watchPage() {
  addEventListener("hashchange", () => {
    const followed = location.hash.slice(1);
    saveNow();
    link = followed;
  });
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // So that a button that is let go outside the canvas still comes up in the game.
  canvas.addEventListener("pointerdown", ({ pointerId }) => canvas.setPointerCapture(pointerId));
  // miniquad tries to cancel this event too, which a browser logs as an error.
  addEventListener("touchcancel", (event) => (event.preventDefault = () => {}), { capture: true });
  canvas.addEventListener("webglcontextlost", stop);
  // miniquad listens only to the window, but the safe area resizes the canvas too.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
}

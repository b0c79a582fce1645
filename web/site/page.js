// The address bar, the messages, and the last chance to save.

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
  document.body.classList.toggle("playing", /^(farm|dodge|sandbox)/.test(screen));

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

export function watchPage() {
  addEventListener("hashchange", () => {
    const followed = location.hash.slice(1);
    saveNow();
    link = followed;
  });
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // miniquad listens only to the window, but the touch controls resize the canvas too.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
}

// A stick and buttons for fingers. They press the game's default keys.

import { canvas, element } from "./page.js";

/** How far the stick must lean, as a share of its radius. */
const DEAD_ZONE = 0.25;
/** The sine of 22.5 degrees, which gives each of the eight directions an equal slice. */
const LEAN = 0.383;

/** @type {Set<string>} */
const held = new Set();

/**
 * @param {string} code
 * @param {boolean} down
 */
function setKey(code, down) {
  if (held.has(code) === down) return;
  if (down) held.add(code);
  else held.delete(code);
  canvas.dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code }));
}

/**
 * Calls `follow` with each move of a finger that came down on `control`, then with nothing.
 * @param {HTMLElement} control
 * @param {(finger?: PointerEvent) => void} follow
 */
function track(control, follow) {
  control.onpointerdown = (event) => {
    control.setPointerCapture(event.pointerId);
    follow(event);
  };
  control.onpointermove = (event) => control.hasPointerCapture(event.pointerId) && follow(event);
  control.onlostpointercapture = () => follow();
  // The keyboard stays with the canvas, and a long press opens no menu.
  for (const input of ["mousedown", "contextmenu"]) {
    control.addEventListener(input, (event) => event.preventDefault());
  }
}

/** @param {PointerEvent} [finger] */
function lean(finger) {
  const box = element("stick", HTMLElement).getBoundingClientRect();
  const radius = box.width / 2;
  const x = finger ? (finger.clientX - box.left) / radius - 1 : 0;
  const y = finger ? (finger.clientY - box.top) / radius - 1 : 0;
  const length = Math.hypot(x, y);
  const least = length < DEAD_ZONE ? Infinity : length * LEAN;
  setKey("ArrowRight", x > least);
  setKey("ArrowLeft", -x > least);
  setKey("ArrowDown", y > least);
  setKey("ArrowUp", -y > least);

  const reach = radius / 2 / Math.max(length, 1);
  element("knob", HTMLElement).style.translate = `${x * reach}px ${y * reach}px`;
}

export function hasTouchControls() {
  return document.body.classList.contains("fingers");
}

export function offerTouchControls() {
  const classes = document.body.classList;
  classes.toggle("fingers", matchMedia("(pointer: coarse)").matches);
  addEventListener("touchstart", () => classes.add("fingers"), { capture: true });
  addEventListener("keydown", (event) => event.isTrusted && classes.remove("fingers"));

  track(element("stick", HTMLElement), lean);
  for (const button of element("touch", HTMLElement).querySelectorAll("button")) {
    track(button, (finger) => {
      button.classList.toggle("held", Boolean(finger));
      setKey(button.dataset.key ?? "", Boolean(finger));
    });
  }
}

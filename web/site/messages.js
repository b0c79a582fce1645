// Messages over the game. Each has a button that dismisses it.

import { canvas, element } from "./elements.js";
import { readItem, writeItem } from "./storage.js";

const LEAST_SECONDS = 6;
const SECONDS_PER_LETTER = 0.06;
const DISMISSED_PREFIX = "dismissed/";

const list = element("messages", HTMLElement);
/** @type {Set<string>} */
const reminded = new Set();

/**
 * @param {string} text
 * @param {"alert" | "notice" | "reminder"} kind style.css fades all but an alert
 */
function show(text, kind) {
  const box = Object.assign(document.createElement("div"), { className: kind });
  const words = Object.assign(document.createElement("p"), { textContent: text });
  const button = Object.assign(document.createElement("button"), { textContent: "OK" });
  box.style.animationDelay = `${LEAST_SECONDS + SECONDS_PER_LETTER * text.length}s`;
  box.onanimationend = () => box.remove();
  button.onclick = () => {
    box.remove();
    canvas.focus();
  };
  box.append(words, button);
  list.append(box);
  return button;
}

/** Takes down what was said about the visitor's last request. */
export function clearMessages() {
  for (const box of list.querySelectorAll(".alert, .notice")) box.remove();
}

/**
 * Stays while the visitor goes to find what it asks for.
 * @param {string} text
 */
export function showAlert(text) {
  clearMessages();
  show(text, "alert");
}

/** @param {string} text */
export function showNotice(text) {
  show(text, "notice");
}

/**
 * Shows once a visit, and never again after it has been dismissed.
 * @param {string} text
 */
export function showReminder(text) {
  const key = DISMISSED_PREFIX + text;
  if (reminded.has(text) || readItem(key)) return;
  reminded.add(text);
  show(text, "reminder").addEventListener("click", () => writeItem(key, "yes"));
}

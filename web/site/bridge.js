// The functions that the game calls; src/platform/bridge.rs declares them.

import { dropped, takeDrop } from "./drop.js";
import { isFullscreen, isFullscreenOffered, setFullscreen } from "./fullscreen.js";
import { takeReports } from "./gamepad.js";
import { keySymbol } from "./keyboard.js";
import { announce, isLeaving, takeLink, tell } from "./page.js";
import { playEffect, setLoop } from "./sound.js";

/** Other pages on the same host share its storage. */
const STORAGE_PREFIX = "starfall/";

/** @type {Uint8Array} */
let offered = new Uint8Array();

/**
 * A view of the game's memory, good until the game runs again.
 * @param {number} span the address of a start and a length
 */
function bytesAt(span) {
  const [start, length] = new Uint32Array(wasm_memory.buffer, span, 2);
  return new Uint8Array(wasm_memory.buffer, start, length);
}

/** @param {number} span */
function textAt(span) {
  return new TextDecoder().decode(bytesAt(span));
}

/**
 * Holds a value for the game to copy in, and gives its length, or -1 for none.
 * @param {string | Uint8Array | null | undefined} value
 */
function offer(value) {
  if (value === null || value === undefined) return -1;
  offered = typeof value === "string" ? new TextEncoder().encode(value) : value;
  return offered.length;
}

/**
 * Storage throws when it is full or switched off; the game then tells the player.
 * @param {() => void} use
 */
function succeeds(use) {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

/** @type {Record<string, (...numbers: number[]) => number | boolean | void>} */
export const bridge = {
  take_offer(into, length) {
    new Uint8Array(wasm_memory.buffer, into, length).set(offered);
  },

  storage_read(name) {
    let length = -1;
    succeeds(() => (length = offer(localStorage.getItem(STORAGE_PREFIX + textAt(name)))));
    return length;
  },
  storage_write: (name, text) =>
    succeeds(() => localStorage.setItem(STORAGE_PREFIX + textAt(name), textAt(text))),
  storage_remove: (name) => succeeds(() => localStorage.removeItem(STORAGE_PREFIX + textAt(name))),

  sound_play: (name, file, volume, pitch) => playEffect(textAt(name), bytesAt(file), volume, pitch),
  sound_loop: (name, file, volume) => setLoop(textAt(name), bytesAt(file), volume),

  key_symbol: keySymbol,
  gamepad_take_reports: () => offer(takeReports()),

  fullscreen_is_offered: isFullscreenOffered,
  fullscreen_is_on: isFullscreen,
  fullscreen_set: (on) => setFullscreen(Boolean(on)),

  page_is_leaving: isLeaving,
  page_is_touch_screen: () => matchMedia("(pointer: coarse)").matches,
  page_announce: (screen) => announce(textAt(screen)),
  page_tell: (message) => tell(textAt(message)),
  page_take_link: () => offer(takeLink()),
  page_take_drop: () => offer(takeDrop()),
  page_dropped_name: (index) => offer([...dropped.keys()][index]),
  page_dropped_bytes: (index) => offer([...dropped.values()][index]),
};

// The functions that the game calls; src/platform/bridge.rs declares them.

import { announce, showLink, takeLink } from "./address.js";
import { chooseFiles, takeDrop } from "./drop.js";
import { isFullscreen, isFullscreenOffered, setFullscreen } from "./fullscreen.js";
import { takeReports } from "./gamepad.js";
import { keySymbol } from "./keyboard.js";
import { keepMap, keptFiles, keptName } from "./maps.js";
import { showAlert, showNotice, showReminder } from "./messages.js";
import { isLeaving } from "./page.js";
import { playEffect, setLoop } from "./sound.js";
import { readItem, writeItem } from "./storage.js";

/** @import { Files } from "./maps.js" */

/**
 * Files on their way to or from the game.
 * @type {Files}
 */
let tray = [];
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
 * Says whether there were any.
 * @param {Files | undefined} files
 */
function fillTray(files) {
  tray = [...(files ?? [])];
  return files !== undefined;
}

/** @type {Record<string, (...numbers: number[]) => number | boolean | void>} */
export const bridge = {
  take_offer(into, length) {
    new Uint8Array(wasm_memory.buffer, into, length).set(offered);
  },

  storage_read: (name) => offer(readItem(textAt(name))),
  storage_write: (name, text) => writeItem(textAt(name), textAt(text)),
  storage_remove: (name) => writeItem(textAt(name), null),

  sound_play: (name, file, volume, pitch) => playEffect(textAt(name), bytesAt(file), volume, pitch),
  sound_loop: (name, file, volume) => setLoop(textAt(name), bytesAt(file), volume),

  key_symbol: keySymbol,
  gamepad_take_reports: () => offer(takeReports()),

  fullscreen_is_offered: isFullscreenOffered,
  fullscreen_is_on: isFullscreen,
  fullscreen_set: (on) => setFullscreen(Boolean(on)),

  page_is_leaving: isLeaving,
  page_is_touch_screen: () => matchMedia("(pointer: coarse)").matches,
  page_pixel_ratio: () => devicePixelRatio,
  page_announce: (screen) => announce(textAt(screen)),
  page_show_link: (link) => showLink(textAt(link)),
  page_alert: (message) => showAlert(textAt(message)),
  page_notify: (message) => showNotice(textAt(message)),
  page_remind: (message) => showReminder(textAt(message)),
  page_take_link() {
    const request = takeLink();
    fillTray(request?.files);
    return offer(request?.link);
  },
  page_take_drop: () => fillTray(takeDrop()),
  page_choose_files: chooseFiles,

  tray_take_name: () => offer(tray.at(-1)?.[0]),
  tray_take_bytes: () => offer(tray.pop()?.[1]),
  tray_put: (name, bytes) => void tray.push([textAt(name), bytesAt(bytes).slice()]),

  maps_keep: (name) => keepMap(textAt(name), tray.splice(0)),
  maps_name: (index) => offer(keptName(index)),
  maps_fetch: (name) => fillTray(keptFiles(textAt(name))),
};

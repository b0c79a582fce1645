// Downloads the game and starts it.

import { followAddress } from "./address.js";
import { bridge } from "./bridge.js";
import { acceptDrops } from "./drop.js";
import { element } from "./elements.js";
import { watchGamepads } from "./gamepad.js";
import { watchLayout } from "./keyboard.js";
import { readKeptMaps } from "./maps.js";
import { showAlert } from "./messages.js";
import { watchPage } from "./page.js";
import { startSoundOnInput } from "./sound.js";

/**
 * @param {string} address
 * @param {HTMLProgressElement} progress
 * @returns {Promise<ArrayBuffer>}
 */
async function download(address, progress) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address} gave status ${response.status}`);
  // A compressing host states the packed length, so the bar can only show that it is busy.
  const total = response.headers.has("Content-Encoding")
    ? 0
    : Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, next) {
      received += chunk.length;
      if (total) progress.value = received / total;
      next.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

async function start() {
  startSoundOnInput();
  watchLayout();
  watchGamepads();
  acceptDrops();
  addEventListener("hashchange", followAddress);
  const progress = element("progress", HTMLProgressElement);
  const [bytes] = await Promise.all([download("starfall.wasm", progress), readKeptMaps(), followAddress()]);
  const imports = { env: importObject.env, starfall: bridge };
  const { instance } = await WebAssembly.instantiate(bytes, imports);
  wasm_exports = /** @type {typeof wasm_exports} */ (/** @type {unknown} */ (instance.exports));
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
  watchPage();
}

start().catch((error) => {
  element("progress", HTMLElement).hidden = true;
  showAlert(`The game could not start: ${error}`);
  console.error(error);
});

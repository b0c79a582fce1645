// A finger on the phone's screen. It finds things by their colour, so no test knows a layout.

import assert from "node:assert/strict";
import { frames, screenName, waitUntil } from "./harness.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { left: number, right: number, top: number, bottom: number }} Patch */

/** The faces of the button and of the card that have the focus. */
const LIT = [0xffdf6b, 0x3d2a66];
/** A shorter stretch of a colour may be part of a letter or a sprite. */
const LEAST_WIDTH = 12;

/**
 * The widest stretch of any of these colours on the screen, with the rows that repeat it.
 * @param {Page} page at a pixel ratio of 1
 * @param {number[]} colours
 * @returns {Promise<Patch | undefined>}
 */
async function widestPatch(page, colours) {
  const patch = await page.locator("canvas").evaluate(async (/** @type {HTMLCanvasElement} */ canvas, colours) => {
    // The picture can be read only straight after the game has drawn it.
    await new Promise(requestAnimationFrame);
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    copy?.drawImage(canvas, 0, 0);
    const pixels = new DataView((copy?.getImageData(0, 0, width, height) ?? new ImageData(1, 1)).data.buffer);
    let best = { left: 0, right: 0, top: 0, bottom: 0 };
    for (let y = 0; y < height; y++) {
      for (let x = 0, left = 0; x <= width; x++) {
        if (x < width && colours.includes(pixels.getUint32(4 * (y * width + x)) >>> 8)) continue;
        if (x - left > best.right - best.left) best = { left, right: x, top: y, bottom: y };
        else if (left === best.left && x === best.right) best.bottom = y;
        left = x + 1;
      }
    }
    return best;
  }, colours);
  const { left, right, top, bottom } = patch;
  return right - left < LEAST_WIDTH ? undefined : { ...patch, x: (left + right) / 2, y: (top + bottom) / 2 };
}

/**
 * Waits for such a patch. By default it is the button or card that has the focus.
 * @param {Page} page
 */
export async function find(page, colours = LIT) {
  /** @type {Patch | undefined} */
  let patch;
  await frames(page);
  await waitUntil(`the colours ${colours.map((it) => it.toString(16))}`, async () =>
    Boolean((patch = await widestPatch(page, colours))),
  );
  assert.ok(patch);
  return patch;
}

/**
 * Taps whatever has the focus until a screen opens, as a player would while things count up or slide in.
 * @param {Page} page
 * @param {RegExp} name
 */
export function tapUntil(page, name) {
  return waitUntil(`a tap to open ${name}`, async () => {
    const { x, y } = (await widestPatch(page, LIT)) ?? { x: 1, y: 100 };
    if (name.test(await screenName(page))) return true;
    await page.touchscreen.tap(x, y);
    await frames(page);
    return name.test(await screenName(page));
  });
}

/**
 * Gives a function that sends the page its fingers' places.
 * @param {Page} page
 */
export async function touchScreen(page) {
  const devtools = await page.context().newCDPSession(page);
  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Point[]} fingers
   */
  return (type, ...fingers) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(({ x, y }, id) => ({ x, y, id })) });
}

/**
 * @param {Page} page
 * @param {Point} from
 * @param {Point} to
 */
export async function drag(page, from, to) {
  const touch = await touchScreen(page);
  await touch("touchStart", from);
  for (const part of [0.5, 1]) {
    await frames(page);
    await touch("touchMove", { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) });
  }
  await frames(page);
  await touch("touchEnd");
}

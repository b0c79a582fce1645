// The mouse, keys, touch screen and gamepad, in a browser.

import assert from "node:assert/strict";
import { find, touchScreen } from "./finger.js";
import {
  frames,
  message,
  openTitle,
  pageTest,
  PHONE,
  playerX,
  press,
  savedState,
  screen,
  startClassic,
  waitUntil,
} from "./harness.js";

/** @import { Page } from "playwright-core" */

/** Where the game draws its controls on the phone. */
const STICK = { x: 72, y: 433 };
const SHIELD = { x: 228, y: 460 };

/**
 * Opens the title's last row.
 * @param {Page} page
 */
async function openSettings(page) {
  await openTitle(page);
  await press(page, "ArrowUp", "Enter");
  await screen(page, /settings$/);
}

/**
 * @param {Page} page
 * @param {boolean} isUp
 */
function waitForShield(page, isUp) {
  return waitUntil(`the shield to be ${isUp ? "up" : "down"}`, async () => {
    return (await savedState(page)).farmer.shielding === isUp;
  });
}

/** @param {Page} page */
function settings(page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem("starfall/settings.json") ?? "{}"));
}

/** @param {Page} page */
function isFullscreen(page) {
  return page.evaluate(() => Boolean(document.fullscreenElement));
}

pageTest("a mouse button that is let go outside the canvas drops the shield", async (page) => {
  await startClassic(page);
  await page.addStyleTag({ content: "canvas { width: 400px }" });
  await page.mouse.move(300, 150);
  await page.mouse.down({ button: "right" });
  await waitForShield(page, true);
  await page.mouse.move(450, 150);
  await page.mouse.up({ button: "right" });
  await waitForShield(page, false);
});

pageTest("a change survives a reload with Settings open", async (page) => {
  await openSettings(page);
  await press(page, "ArrowLeft");
  await page.reload();
  await screen(page, /^title/);
  await press(page, "ArrowUp", "Enter");
  await screen(page, /settings$/);
  await press(page, "ArrowLeft");
  await waitUntil("two steps down", async () => (await settings(page)).music_volume === 0.4);
});

pageTest("a lost context saves the game, stops it and says to reload", async (page) => {
  await startClassic(page);
  await page.evaluate(() => {
    localStorage.clear();
    document.querySelector("canvas")?.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await message(page, "Reload");
  const { tick } = await savedState(page);
  await frames(page);
  await frames(page);
  assert.equal((await savedState(page)).tick, tick);
  await page.reload();
  await screen(page, /^title/);
  await press(page, "Enter");
  await screen(page, /^farm day/);
  assert.ok((await savedState(page)).tick >= tick);
});

pageTest("fullscreen is not offered where there is none", async (page) => {
  await page.addInitScript(() => Reflect.deleteProperty(Element.prototype, "requestFullscreen"));
  await openSettings(page);
  await press(page, "ArrowDown", "ArrowDown", "Enter");
  await waitUntil("the row after it", async () => (await settings(page)).shake === false);
});

pageTest(
  "a finger goes fullscreen, where the stick walks and a rebound shield rises until the touch is cancelled",
  async (page) => {
    await page.addInitScript(() => {
      const rebound = { starfall: "settings", version: 1, keys: { shield: ["F"] } };
      localStorage.setItem("starfall/settings.json", JSON.stringify(rebound));
    });
    await openSettings(page);
    await press(page, "ArrowDown", "ArrowDown");
    const row = await find(page);
    await page.touchscreen.tap(row.x, row.y);
    await waitUntil("fullscreen", () => isFullscreen(page));
    // The setting follows the browser, so the same tap turns it on again.
    await page.evaluate(() => document.exitFullscreen());
    await frames(page);
    await page.touchscreen.tap(row.x, row.y);
    await waitUntil("fullscreen again", () => isFullscreen(page));
    await press(page, "Escape", "ArrowDown", "ArrowDown", "ArrowRight", "Enter", "Enter");
    await screen(page, /^farm day/);
    const start = await playerX(page);

    const touch = await touchScreen(page);
    await touch("touchStart", { x: STICK.x + 40, y: STICK.y }, SHIELD);
    await waitUntil("the farmer to walk", async () => (await playerX(page)) > start + 20);
    await waitForShield(page, true);
    assert.ok(await isFullscreen(page));
    await touch("touchCancel");
    await waitForShield(page, false);
  },
  PHONE,
);

pageTest("a stand-in gamepad continues a game, walks, and pauses it by being unplugged", async (page) => {
  await startClassic(page);
  await page.reload();
  await screen(page, /^title/);
  const pad = await page.evaluateHandle(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const gamepad = { id: "Pad (Vendor: 054c Product: 09cc)", index: 0, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    Object.assign(navigator, { getGamepads: () => [gamepad, null] });
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    return gamepad;
  });
  await pad.evaluate(({ buttons }) => (buttons[0].pressed = true));
  await screen(page, /^farm day/);
  const start = await playerX(page);
  await pad.evaluate(({ axes, buttons }) => {
    axes[0] = 1;
    buttons[6].pressed = true;
  });
  await waitUntil("the farmer to walk", async () => (await playerX(page)) > start + 20);
  await waitForShield(page, true);
  await pad.evaluate((gamepad) => {
    gamepad.connected = false;
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
  });
  await screen(page, /away$/);
});

// The season's screens by touch, and its save between two tabs.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import {
  editSave,
  frames,
  openTitle,
  pageTest,
  PHONE,
  press,
  savedState,
  screen,
  screenName,
  startClassic,
  waitUntil,
} from "./harness.js";

/** @import { Page } from "playwright-core" */

const SAVE = "season-farm";

/**
 * Taps, and lets the game draw.
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 */
async function tap(page, x, y) {
  await page.touchscreen.tap(x, y);
  await frames(page);
}

/**
 * Taps one place until a screen opens, as a player would while things count up or slide in.
 * @param {Page} page
 * @param {[number, number]} place
 * @param {RegExp} name
 */
function tapUntil(page, place, name) {
  return waitUntil(`a tap to open ${name}`, async () => {
    await tap(page, ...place);
    return name.test(await screenName(page));
  });
}

/**
 * Taps down the title from its logo, and so meets its first button first.
 * @param {Page} page
 */
async function tapFirstButton(page) {
  for (let y = 300; y < 450 && (await screenName(page)) === "title"; y += 16) await tap(page, 148, y);
}

/**
 * Leaves the page, moves the saved season to the end of a night, and continues it.
 * @param {Page} page
 * @param {{ day: number, coins: number }} night
 */
async function endNight(page, { day, coins }) {
  await openTitle(page);
  await editSave(page, SAVE, (state) => {
    state.evening = structuredClone(state);
    Object.assign(state.calendar, { day, phase: "night", clock: 100_000 });
    state.purse.coins = coins;
  });
  await tapFirstButton(page);
}

/** @param {Page} page */
async function startByTouch(page) {
  await openTitle(page);
  await tapFirstButton(page);
  await screen(page, /^farms$/);
  await tapUntil(page, [195, 495], /^farm day 1/);
}

pageTest(
  "a finger starts a season, and takes it through dawn, a charm and the rich shower",
  async (page) => {
    await startByTouch(page);
    await endNight(page, { day: 3, coins: 1_000_000 });
    await screen(page, /dawn$/);
    await tapUntil(page, [195, 465], /charms$/);
    await tapUntil(page, [195, 350], /showers$/);
    await tapUntil(page, [195, 470], /^farm day 4$/);
    const { calendar, purse } = await savedState(page, SAVE);
    assert.deepEqual([calendar.payments_made, purse.charms.length], [1, 1]);
    assert.ok(calendar.chosen_night);
  },
  PHONE,
);

pageTest(
  "a missed payment keeps the save, and a finger tries the night again",
  async (page) => {
    await startByTouch(page);
    await endNight(page, { day: 3, coins: 0 });
    await screen(page, /ending$/);
    assert.equal((await savedState(page, SAVE)).outcome, "lost");
    await tapUntil(page, [195, 382], /^farm day \d$/);
    assert.equal((await savedState(page, SAVE)).outcome, "playing");
  },
  PHONE,
);

pageTest(
  "a double tap on a farm does not answer the question that it raises",
  async (page) => {
    await openTitle(page);
    await press(page, "Enter", "Enter");
    await screen(page, /^farm day/);
    await openTitle(page);
    await press(page, "ArrowDown", "Enter");
    await screen(page, /^farms$/);
    // Here the first farm's card lies under the question's Back button.
    const finger = { x: 228, y: 196 };
    const devtools = await page.context().newCDPSession(page);
    const phases = /** @type {const} */ (["touchStart", "touchEnd", "touchStart", "touchEnd"]);
    await Promise.all(
      phases.map((type) =>
        devtools.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchStart" ? [finger] : [] }),
      ),
    );
    await screen(page, /start over$/);
    await sleep(2000);
    assert.match(await screenName(page), /start over$/);
    await tapUntil(page, [finger.x, finger.y], /^farms$/);
  },
  { ...PHONE, viewport: { width: 640, height: 300 } },
);

pageTest(
  "a forgotten tab does not replace the season that another has taken further",
  async (older) => {
    await startClassic(older);
    await press(older, "Escape");
    await screen(older, /paused$/);
    const left = (await savedState(older)).tick;

    const newer = await older.context().newPage();
    await openTitle(newer);
    await press(newer, "Enter");
    await screen(newer, /^farm day/);
    await waitUntil("time to pass", async () => (await savedState(newer)).tick > left + 30);
    await newer.close();

    await waitUntil("the other tab's save to arrive", async () => (await savedState(older)).tick > left + 30);
    assert.equal((await savedState(older, "earlier-1-save-farm")).tick, left);
  },
  { viewport: { width: 400, height: 300 } },
);

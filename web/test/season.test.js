// The season and the lab by touch, and a save between two tabs.

import assert from "node:assert/strict";
import { drag, find, tapUntil, touchScreen } from "./finger.js";
import {
  address,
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
const SOIL = [0xa46f46, 0x96613f];
/** The outline of a lesson's second shape. The first shares its colour with a button. */
const BOX_B = [0xcfa9f2];

/**
 * Leaves the page, and moves the saved season to the end of a night.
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
}

pageTest(
  "a finger starts a season, sows and builds, tries a lost night again, and takes a charm and the rich shower",
  async (page) => {
    await openTitle(page);
    await tapUntil(page, /^farm day 1/);
    const field = await find(page, SOIL);
    await drag(page, { x: field.x - 14, y: field.y }, { x: field.x + 14, y: field.y });
    await press(page, "Digit7");
    await drag(page, { x: field.x, y: field.y - 45 }, { x: field.x + 30, y: field.y - 60 });
    await waitUntil("a row of seeds and a piece", async () => {
      const { land } = await savedState(page, SAVE);
      const plants = land.field.filter((/** @type {{ plant: unknown }} */ plot) => plot.plant);
      return plants.length >= 2 && land.table.pieces.length === 1;
    });

    await endNight(page, { day: 3, coins: 0 });
    await tapUntil(page, /ending$/);
    assert.equal((await savedState(page, SAVE)).outcome, "lost");
    await tapUntil(page, /^farm day \d$/);
    assert.equal((await savedState(page, SAVE)).outcome, "playing");

    await endNight(page, { day: 3, coins: 1_000_000 });
    for (const next of [/dawn$/, /charms$/, /showers$/]) await tapUntil(page, next);
    await press(page, "ArrowRight");
    await frames(page);
    await tapUntil(page, /^farm day 4$/);
    const { calendar, purse } = await savedState(page, SAVE);
    assert.deepEqual([calendar.payments_made, purse.charms.length], [1, 1]);
    assert.ok(calendar.chosen_night);
  },
  PHONE,
);

pageTest(
  "a finger drags a box in the lab, and the box keeps under it",
  async (page) => {
    await page.goto(`${address}#lab/boxes`);
    await screen(page, /^lab/);
    const box = await find(page, BOX_B);
    await drag(page, { x: box.x, y: 210 }, { x: box.x + 30, y: 210 });
    const moved = await find(page, BOX_B);
    assert.ok(Math.abs(moved.x - (box.x + 30)) <= 2, JSON.stringify([box, moved]));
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
    const card = await find(page);
    await press(page, "Enter");
    await screen(page, /start over$/);
    const answer = await find(page);
    await press(page, "Escape");
    await screen(page, /^farms$/);
    const finger = { x: Math.max(card.left, answer.left) + 2, y: Math.max(card.top, answer.top) + 2 };

    const touch = await touchScreen(page);
    await Promise.all([touch("touchStart", finger), touch("touchEnd"), touch("touchStart", finger), touch("touchEnd")]);
    await screen(page, /start over$/);
    await frames(page);
    await frames(page);
    assert.match(await screenName(page), /start over$/);
    await waitUntil("a later tap there to answer it", async () => {
      await page.touchscreen.tap(finger.x, finger.y);
      await frames(page);
      return /^farm day/.test(await screenName(page));
    });
  },
  { ...PHONE, viewport: { width: 480, height: 300 } },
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

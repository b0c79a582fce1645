// The address bar, Back and reload, and the messages over the game.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import {
  address,
  frames,
  message,
  otherSite,
  pageTest,
  press,
  savedSeasons,
  scratch,
  screen,
  screenName,
  starfall,
  waitUntil,
} from "./harness.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
function messages(page) {
  return page.locator("#messages div");
}

pageTest("the address follows the lessons, and Back and Forward follow the address", async (page) => {
  await page.goto(`${address}#LAB/Masks/`);
  await screen(page, /^lab\/masks$/);
  assert.equal(page.url(), `${address}#lab/masks`);
  await press(page, "PageDown");
  await page.waitForURL((url) => url.hash !== "#lab/masks");
  const next = await screenName(page);
  assert.equal(page.url(), `${address}#${next}`);
  await press(page, "Escape");
  await screen(page, /^title/);
  assert.equal(page.url(), address);

  for (const [step, shown] of /** @type {const} */ ([[-1, next], [-1, "lab/masks"], [1, next]])) {
    await page.evaluate((step) => history.go(step), step);
    await screen(page, new RegExp(`^${shown}$`));
  }

  // A headless browser has no reload key, so this asks whether the page would have cancelled it.
  const areCancelled = await page.locator("canvas").evaluate((canvas) =>
    [{ code: "F5" }, { code: "ArrowLeft", altKey: true }, { code: "F1" }].map(
      (key) => !canvas.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })),
    ),
  );
  assert.deepEqual(areCancelled, [false, false, true]);
});

pageTest("a notice goes by itself, and one that is dismissed does not return", async (page) => {
  await page.addInitScript(() => localStorage.setItem("starfall/settings.json", "{"));
  await page.goto(`${address}#lab/maks`);
  await message(page, 'Did you mean "masks"');
  await message(page, "settings.json");
  await screen(page, /^lab\//);

  const button = messages(page).filter({ hasText: "settings.json" }).getByRole("button");
  const { width = 0, height = 0 } = (await button.boundingBox()) ?? {};
  assert.ok(width >= 40 && height >= 40);
  await button.click();
  // This runs the other's time out, to save the wait.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await messages(page).waitFor({ state: "detached" });

  await page.reload();
  await screen(page, /^lab\//);
  await frames(page);
  assert.equal(await messages(page).count(), 0);
});

pageTest("a link plays a pack from this site only, and a reload goes on with its season", async (page) => {
  starfall("new", "linked");
  starfall("pack", "linked/farm.tmx", "-o", "mon pré.zip");
  writeFileSync(path.join(scratch, "cut.zip"), readFileSync(path.join(scratch, "mon pré.zip")).subarray(0, 9000));
  /** @type {string[]} */
  const answered = [];
  page.on("response", (response) => answered.push(response.url()));

  for (const [file, cause] of [
    [`${otherSite}packs/cut.zip`, "it is on another site"],
    ["packs/lost.zip", "packs/lost.zip: this site has no such file"],
    [`${otherSite.replace("http:", "")}packs/cut.zip`, "it is on another site"],
    ["moved.zip", "pointed to another"],
    ["packs/cut.zip", "cut.zip: not a zip file, or a damaged one"],
    ["index.html", "must name a pack"],
  ]) {
    await page.goto(`${address}#map=${file}`);
    await message(page, cause);
    await screen(page, /^title/);
  }
  assert.deepEqual(answered.filter((url) => !url.startsWith(address)), []);

  await page.goto(`${address}#map=packs/mon pré.zip`);
  await screen(page, /^farm day 1/);
  assert.equal(await messages(page).count(), 0);
  const [before] = await savedSeasons(page);
  assert.equal(before.map.dropped, "packs/mon pré.zip");
  await page.reload();
  await screen(page, /^farm day 1/);
  await waitUntil("time to pass", async () => (await savedSeasons(page))[0].state.tick > before.state.tick);
  assert.deepEqual((await savedSeasons(page)).map(({ state }) => state.options.seed), [before.state.options.seed]);
});

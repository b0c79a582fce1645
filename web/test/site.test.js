// The built site, as a visitor uses it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { openTitle, pageTest, playerX, screen, site, startClassic, waitUntil } from "./harness.js";

test("the whole site is under 4 MB compressed", (context) => {
  const sizes = readdirSync(site).map((name) => gzipSync(readFileSync(path.join(site, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes with gzip`);
  assert.ok(total < 4_000_000, `${total} bytes`);
});

pageTest("start a game, walk, reload and continue", async (page) => {
  await startClassic(page);
  const start = await playerX(page);
  await page.keyboard.down("ArrowRight");
  await waitUntil("the farmer to walk", async () => (await playerX(page)) > start + 20);
  await page.keyboard.up("ArrowRight");
  const walked = await playerX(page);

  // Only the save that the reload itself makes can bring the farmer back.
  await page.evaluate(() => localStorage.removeItem("starfall/save-farm.json"));
  await page.reload();
  await screen(page, /^title/);
  await page.keyboard.press("Enter");
  await screen(page, /^farm/);
  assert.ok((await playerX(page)) >= walked);
});

pageTest("a loading indicator gives way to a canvas that fits the page", async (page) => {
  await page.route("**/starfall.wasm", async (route) => {
    assert.ok(await page.getByRole("progressbar").isVisible());
    await route.continue();
  });
  await openTitle(page);
  assert.ok(await page.locator("#loading").isHidden());
  await page.setViewportSize({ width: 400, height: 300 });
  await page.locator('canvas[width="400"][height="300"]').waitFor();
});

pageTest("music plays after the first input, and not before", async (page) => {
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      const heard = this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      if (heard && this.loop) document.body.dataset.music = this.context.state;
      start.call(this);
    };
  });
  await openTitle(page);
  assert.equal(await page.locator("body").getAttribute("data-music"), null);
  await page.keyboard.press("ArrowDown");
  await page.locator('body[data-music="running"]').waitFor();
});

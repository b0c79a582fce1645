// The built site, as a visitor uses it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  address,
  drop,
  message,
  openTitle,
  pageTest,
  playerX,
  scratch,
  screen,
  site,
  starfall,
  startClassic,
  waitUntil,
} from "./harness.js";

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
  await page.setViewportSize({ width: 640, height: 500 });
  await page.locator('canvas[width="640"][height="500"]').waitFor();
});

pageTest("a link opens a lesson, and a wrong one is explained", async (page) => {
  await page.goto(`${address}#lab/masks`);
  await screen(page, /^lab\/masks$/);
  assert.equal(page.url(), `${address}#lab/masks`);
  await page.goto(`${address}#lab/circles`);
  await screen(page, /^lab\/circles$/);
  await page.goto(`${address}#lab/maks`);
  await message(page, "masks");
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

pageTest("a dropped map names its missing file, and plays once that is dropped", async (page) => {
  starfall("new", "level");
  const map = readFileSync(path.join(scratch, "level/farm.tmx"), "utf8");
  const tileset = path.basename(/<tileset [^>]*source="([^"]+)"/.exec(map)?.[1] ?? "");
  assert.match(tileset, /\.tsx$/);
  await openTitle(page);
  await drop(page, "level/farm.tmx");
  await message(page, tileset);

  const rest = readdirSync(path.join(scratch, "level/tilesets"));
  await drop(page, ...rest.map((name) => `level/tilesets/${name}`));
  await screen(page, /^farm/);
  assert.ok(await page.locator("#message").isHidden());
});

pageTest("a dropped folder plays, and goes on when a stray file is dropped", async (page) => {
  starfall("new", "prés");
  await openTitle(page);
  await drop(page, "prés");
  await screen(page, /^farm/);
  await page.keyboard.press("Escape");
  await screen(page, /paused$/);
  writeFileSync(path.join(scratch, "shopping.txt"), "turnips");
  await drop(page, "shopping.txt");
  await message(page, "The game goes on");
  assert.match((await page.locator("#screen").textContent()) ?? "", /paused$/);
});

pageTest("a recorded night ends on the same hash as it did natively", async (page) => {
  const run = ["sim", "--mode", "farm", "--autoplay", "--seed", "3", "--ticks", "9000"];
  const lines = starfall(...run, "--every", "100", "--record", "night.replay").trim().split("\n");
  /** @type {{ hash: string, meteors: unknown[] }[]} */
  const states = lines.map((line) => JSON.parse(line));
  const dusk = states.findIndex((state) => state.meteors.length > 2);
  assert.ok(dusk >= 0 && states.slice(dusk).some((state) => state.meteors.length === 0));

  await openTitle(page);
  await drop(page, "night.replay");
  await message(page, `ends on hash ${states.at(-1)?.hash}, as recorded`);
});

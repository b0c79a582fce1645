// Each kind of drop, with real files. src/web/tests.rs has the rarer orders and mistakes.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import {
  drop,
  message,
  openTitle,
  pageTest,
  press,
  savedSeasons,
  scratch,
  screen,
  screenName,
  starfall,
  waitUntil,
} from "./harness.js";

/** @param {string} name */
const inScratch = (name) => path.join(scratch, name);

pageTest("a pack is dropped or chosen, and is remembered after a reload", async (page) => {
  starfall("new", "my-farm");
  starfall("pack", "my-farm/farm.tmx", "-o", "my-farm.zip");
  starfall("new", "my-puzzle", "--puzzle");
  starfall("pack", "my-puzzle", "-o", "my-puzzle.zip");
  page.on("filechooser", (picker) => picker.setFiles(inScratch("my-puzzle.zip")));
  await openTitle(page);
  await drop(page, "my-farm.zip");
  await screen(page, /^farm day 1/);
  const [before] = await savedSeasons(page);

  await openTitle(page);
  await press(page, "ArrowUp", "ArrowUp", "ArrowRight", "Enter");
  await screen(page, /your maps$/);
  await press(page, "Enter");
  await screen(page, /start over$/);
  await press(page, "Enter");
  await screen(page, /^farm day 1/);
  assert.equal((await savedSeasons(page))[0].state.options.seed, before.state.options.seed);

  await press(page, "Escape", "ArrowUp", "Enter");
  await screen(page, /^title/);
  await press(page, "ArrowUp", "ArrowUp", "ArrowRight", "Enter");
  await screen(page, /your maps$/);
  await press(page, "ArrowDown", "Enter");
  await screen(page, /^puzzle/);
});

pageTest("a folder names the file that it lacks; a stray file changes nothing; a mended file wins", async (page) => {
  starfall("new", "prés");
  writeFileSync(inScratch("prés/old.replay"), '{"starfall": "replay", "vers');
  renameSync(inScratch("prés/tilesets/props/cottage.png"), inScratch("cottage.png"));
  await openTitle(page);
  await drop(page, "prés");
  await message(page, "not found at prés/tilesets/props/cottage.png");
  await drop(page, "cottage.png");
  await screen(page, /^farm day 1/);
  assert.equal(await page.locator("#messages div").count(), 0);

  await press(page, "Escape");
  await screen(page, /paused$/);
  const [before] = await savedSeasons(page);
  writeFileSync(inScratch("shopping.txt"), "turnips");
  await drop(page, "shopping.txt");
  await message(page, "The game goes on");
  assert.match(await screenName(page), /paused$/);
  assert.deepEqual(await savedSeasons(page), [before]);

  const map = readFileSync(inScratch("prés/farm.tmx"), "utf8");
  const wall = '<objectgroup name="Collision"><object x="0" y="0" width="40" height="40"/></objectgroup>';
  writeFileSync(inScratch("farm.tmx"), map.replace("</map>", `${wall}</map>`));
  await drop(page, "farm.tmx");
  await waitUntil("the new wall", async () => (await savedSeasons(page))[0].map.fingerprint !== before.map.fingerprint);
  assert.deepEqual((await savedSeasons(page)).map(({ state }) => state.options.seed), [before.state.options.seed]);
});

pageTest("a replay asks for its map, whose files may be loose; a cut-off one is called damaged", async (page) => {
  starfall("new", "level");
  starfall("sim", "level/farm.tmx", "--ticks", "30", "--record", "level.replay");
  writeFileSync(inScratch("cut.replay"), readFileSync(inScratch("level.replay")).subarray(0, 500));
  await openTitle(page);
  await drop(page, "cut.replay");
  await message(page, "cut.replay is damaged");
  await drop(page, "level.replay");
  await message(page, "Now drop farm.tmx");
  await drop(page, "level/farm.tmx");
  await message(page, ".tsx");
  await drop(page, ...readdirSync(inScratch("level/tilesets")).map((name) => `level/tilesets/${name}`));
  await screen(page, /^replay/);
  await message(page, "as recorded");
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

// Serves the built site on this machine and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

/** Software rendering on a busy machine may draw one frame a second. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
]);

const target = process.env.CARGO_TARGET_DIR ?? path.join(import.meta.dirname, "../../target");
export const site = path.join(target, "site");
export const scratch = mkdtempSync(path.join(tmpdir(), "starfall-web-"));
assert.ok(existsSync(site), "run web/build.sh first");

// The site sits in a subfolder, as it would on most hosts. The scratch folder is its `packs` folder.
const server = createServer((request, response) => {
  const name = request.url?.replace(/^\/game\//, "") || "index.html";
  if (name === "moved.zip") return void response.writeHead(302, { Location: `${otherSite}packs/a.zip` }).end();
  const file = path.join(name.startsWith("packs/") ? scratch : site, path.basename(decodeURI(name)));
  if (!existsSync(file)) return void response.writeHead(404).end();
  response.setHeader("Content-Type", TYPES.get(path.extname(name)) ?? "application/octet-stream");
  response.end(readFileSync(file));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
export const address = `http://127.0.0.1:${port}/game/`;
/** The same server, which a browser takes for another. */
export const otherSite = `http://localhost:${port}/game/`;

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/**
 * A test with a new visitor's page, which fails on any error in the console.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} steps
 * @param {BrowserContextOptions} [device]
 */
export function pageTest(name, steps, device = { viewport: { width: 480, height: 320 } }) {
  test(name, async (context) => {
    const page = await (await browser.newContext(device)).newPage();
    context.after(() => page.context().close());
    page.setDefaultTimeout(PATIENCE_MS);
    /** @type {string[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (line) => {
      // A browser logs each pack that it fails to fetch, which some tests ask for.
      if (line.type() === "error" && !/\.zip/.test(line.location().url + line.text())) errors.push(line.text());
    });
    try {
      await steps(page);
    } catch (failure) {
      context.diagnostic(`console errors: ${JSON.stringify(errors)}`);
      await page.screenshot({ path: path.join(target, `web-${name.replace(/\W+/g, "-")}.png`) });
      throw failure;
    }
    assert.deepEqual(errors, []);
  });
}

/**
 * Runs the native game in the scratch folder, and gives what it printed.
 * @param {string[]} words
 */
export function starfall(...words) {
  return execFileSync(path.join(target, "debug/starfall"), words, {
    cwd: scratch,
    encoding: "utf8",
  });
}

/**
 * @param {string} what
 * @param {() => Promise<boolean>} holds
 */
export async function waitUntil(what, holds) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await sleep(50);
  }
}

/**
 * Waits for the game to announce a screen.
 * @param {Page} page
 * @param {RegExp} name
 */
export function screen(page, name) {
  return page.locator("#screen", { hasText: name }).waitFor({ state: "attached" });
}

/** @param {Page} page */
export async function screenName(page) {
  return (await page.locator("#screen").textContent()) ?? "";
}

/**
 * Lets the game draw.
 * @param {Page} page
 */
export function frames(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/**
 * Waits for a message over the game.
 * @param {Page} page
 * @param {string} words
 */
export function message(page, words) {
  return page.locator("#messages div", { hasText: words }).waitFor();
}

/**
 * Drags real files or folders from the scratch folder onto the page.
 * @param {Page} page
 * @param {string[]} names
 */
export async function drop(page, ...names) {
  const devtools = await page.context().newCDPSession(page);
  const files = names.map((name) => path.join(scratch, name));
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 200, data });
  }
}

/**
 * Has the game save, as it does when its tab is hidden, and reads the state back.
 * @param {Page} page
 * @param {string} [name]
 * @returns {Promise<any>}
 */
export function savedState(page, name = "save-farm") {
  return page.evaluate((name) => {
    dispatchEvent(new Event("pagehide"));
    return JSON.parse(localStorage.getItem(`starfall/${name}.json`) ?? "{}").state;
  }, name);
}

/**
 * The same for the whole of every season's save, with those that were put aside.
 * @param {Page} page
 * @returns {Promise<any[]>}
 */
export function savedSeasons(page) {
  return page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    const names = Object.keys(localStorage).filter((name) => name.includes("season-"));
    return names.map((name) => JSON.parse(localStorage[name]));
  });
}

/**
 * Changes the state in a save, and seals the file again. No game may be running.
 * @param {Page} page
 * @param {string} name
 * @param {(state: any) => void} change
 */
export async function editSave(page, name, change) {
  const key = `starfall/${name}.json`;
  const body = JSON.parse((await page.evaluate((key) => localStorage.getItem(key), key)) ?? "");
  const { starfall, version } = body;
  for (const header of ["starfall", "version", "checksum"]) delete body[header];
  change(body.state);
  const sorted = JSON.stringify(body, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  const text = JSON.stringify({ starfall, version, checksum: crc32(sorted), ...body });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @param {Page} page */
export async function startClassic(page) {
  await openTitle(page);
  await press(page, "ArrowDown", "ArrowRight", "Enter", "Enter");
  await screen(page, /^farm day 1$/);
}

/** @param {Page} page */
export async function openTitle(page) {
  await page.goto(address);
  await screen(page, /^title/);
}

/** @param {Page} page */
export async function playerX(page) {
  return (await savedState(page)).farmer.position[0];
}

// Files and folders that are dropped on the page, or chosen in the file picker.

import { canvas, element } from "./elements.js";
import { clearMessages, showAlert } from "./messages.js";

/** @import { Files } from "./maps.js" */

/** What a map can refer to, packs and replays. Anything else in a dropped folder is left unread. */
const USEFUL =
  /^[^.]+$|\.(tmx|tsx|tx|tmj|tsj|tj|json|xml|png|jpe?g|gif|bmp|tga|webp|toml|tiled-project|zip|replay)$/i;
/** As in src/level/limits.rs. */
const MOST_MEGABYTES = 256;
const MOST_FILES = 20_000;

const picker = element("picker", HTMLInputElement);
/** @type {Files[]} */
const drops = [];

/** The oldest drop that the game has not had. */
export function takeDrop() {
  return drops.shift();
}

export function chooseFiles() {
  picker.click();
}

/**
 * Refuses what no map could be, before it is read.
 * @param {Blob[]} files
 */
export function checkSize(files) {
  const megabytes = files.reduce((sum, file) => sum + file.size, 0) / 2 ** 20;
  if (megabytes > MOST_MEGABYTES || files.length > MOST_FILES) {
    throw new Error(`it is past the limit of ${MOST_MEGABYTES} MB or ${MOST_FILES} files`);
  }
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<FileSystemEntry[]>}
 */
async function entriesOf(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<[string, File][]>}
 */
async function filesUnder(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isDirectory) {
    const entries = await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry));
    return (await Promise.all(entries.map(filesUnder))).flat();
  }
  if (!USEFUL.test(entry.name)) return [];
  const leaf = /** @type {FileSystemFileEntry} */ (entry);
  /** @type {File} */
  const file = await new Promise((resolve, reject) => leaf.file(resolve, reject));
  return [[entry.fullPath.slice(1), file]];
}

/**
 * @param {DataTransferItem} item
 * @returns {Promise<[string, File][]>}
 */
async function filesOf(item) {
  const entry = item.webkitGetAsEntry();
  if (entry?.isDirectory) return filesUnder(entry);
  const file = item.getAsFile();
  return file ? loose(file) : [];
}

/**
 * @param {File} file
 * @returns {Promise<[string, File][]>}
 */
async function loose(file) {
  return [[file.name, file]];
}

/** @param {Promise<[string, File][]>[]} items */
async function receive(items) {
  try {
    const files = (await Promise.all(items)).flat();
    checkSize(files.map(([, file]) => file));
    /** @type {Files} */
    const read = [];
    for (const [path, file] of files) read.push([path, new Uint8Array(await file.arrayBuffer())]);
    clearMessages();
    drops.push(read);
  } catch (error) {
    showAlert(`Cannot read that: ${error instanceof Error ? error.message : error}.`);
  }
  canvas.focus();
}

/** Takes over from miniquad's handlers, which know no folders and cut accented names short. */
export function acceptDrops() {
  const hint = element("drop-hint", HTMLElement);
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(
      type,
      (event) => {
        event.preventDefault();
        event.stopPropagation();
        hint.hidden = type !== "dragover";
        const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
        if (type === "drop" && items.length > 0) receive(items.map(filesOf));
      },
      { capture: true },
    );
  }
  picker.onchange = () => {
    receive([...(picker.files ?? [])].map(loose));
    // So that the same file can be chosen again.
    picker.value = "";
  };
}

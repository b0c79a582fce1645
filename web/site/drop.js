// Files and folders dropped on the page. They add up, so a missing one can be dropped later.

import { canvas, element, saveNow, tell } from "./page.js";

/** What a map can refer to, and replays. Anything else in a dropped folder is left unread. */
const USEFUL = /\.(tmx|tsx|tx|tmj|tsj|tj|json|xml|png|jpe?g|gif|bmp|webp|toml|tiled-project|replay)$/i;

/** @type {Map<string, Uint8Array>} */
export const dropped = new Map();
/** @type {string[] | undefined} */
let newest;

/** The paths in the drop that has just been read, one to a line, once. */
export function takeDrop() {
  const taken = newest?.join("\n");
  newest = undefined;
  return taken;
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
  return file ? [[file.name, file]] : [];
}

/** @param {DataTransferItemList} items */
async function receive(items) {
  const files = (await Promise.all([...items].map(filesOf))).flat();
  if (files.length === 0) return;
  for (const [path, file] of files) dropped.set(path, new Uint8Array(await file.arrayBuffer()));
  saveNow();
  newest = files.map(([path]) => path);
  canvas.focus();
}

/** Takes over from miniquad's handlers, which know no folders and cut accented names short. */
export function acceptDrops() {
  const hint = element("drop-hint", HTMLElement);
  window.ondragover = (event) => {
    event.preventDefault();
    hint.hidden = false;
  };
  window.ondragleave = () => (hint.hidden = true);
  window.ondrop = (event) => {
    event.preventDefault();
    hint.hidden = true;
    if (!event.dataTransfer) return;
    receive(event.dataTransfer.items).catch((error) => tell(`Could not read the drop: ${error}`));
  };
}

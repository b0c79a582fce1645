// The maps that have been played here, remembered in IndexedDB: localStorage is too small.

import { showNotice } from "./messages.js";

/** The oldest makes room for another. Its saves stay. */
const MOST_KEPT = 12;
const STORE = "maps";

/** @typedef {[path: string, bytes: Uint8Array][]} Files */
/** @typedef {{ name: string, time: number, files: Files }} KeptMap */

/**
 * Newest first. The game cannot wait for the database, so it is read once, at the start.
 * @type {KeptMap[]}
 */
let kept = [];
/** @type {IDBDatabase | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export async function readKeptMaps() {
  try {
    const opening = indexedDB.open("starfall", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "name" });
    database = await resultOf(opening);
    kept = await resultOf(database.transaction(STORE).objectStore(STORE).getAll());
    kept.sort((a, b) => b.time - a.time);
  } catch {
    // Storage is switched off, which matters only once there is a map to keep.
  }
}

/**
 * @param {string} name
 * @param {Files} files
 */
export function keepMap(name, files) {
  const map = { name, time: Date.now(), files };
  kept = [map, ...kept.filter((other) => other.name !== name)];
  const forgotten = kept.splice(MOST_KEPT);
  const apologise = () =>
    showNotice(`This browser's storage is full or switched off, so a reload will forget ${name}.`);
  try {
    if (!database) return apologise();
    const transaction = database.transaction(STORE, "readwrite");
    transaction.onabort = apologise;
    for (const old of forgotten) transaction.objectStore(STORE).delete(old.name);
    transaction.objectStore(STORE).put(map);
  } catch {
    apologise();
  }
}

/** @param {number} index */
export function keptName(index) {
  return kept[index]?.name;
}

/**
 * The files that hold this map. It may follow the one that they were kept for, even inside a zip.
 * @param {string} name
 */
export function keptFiles(name) {
  /** @param {KeptMap} map */
  const holds = (map) => map.files.some(([path]) => `${name}/`.startsWith(`${path}/`));
  return (kept.find((map) => map.name === name) ?? kept.find(holds))?.files;
}

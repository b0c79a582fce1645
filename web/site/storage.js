// The game's small files, in localStorage, which throws when it is full or switched off.

/** Other pages on the same host share its storage. */
const PREFIX = "starfall/";

/** @param {string} name */
export function readItem(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * Says whether it worked.
 * @param {string} name
 * @param {string | null} text null to remove it
 */
export function writeItem(name, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

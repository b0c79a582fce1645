// The address bar: it follows the screen, and the game follows it.

import { checkSize } from "./drop.js";
import { screenName } from "./elements.js";
import { clearMessages, showAlert } from "./messages.js";

/** @import { Files } from "./maps.js" */

/** @type {{ link: string, files: Files } | undefined} */
let request;
/** The link that opened the pack that is being played. */
let packLink = "";
/** From a change of address until the game has answered it. */
let isFollowing = false;
let download = new AbortController();

/**
 * Fetches a pack from this site only, so that a link cannot show a stranger's map under its name.
 * @param {string} file
 * @param {AbortSignal} signal
 * @returns {Promise<Files>}
 */
async function fetchPack(file, signal) {
  const url = new URL(file, location.href);
  if (url.protocol !== location.protocol || url.host !== location.host) {
    throw new Error("it is on another site. Download it, and open it under Your maps");
  }
  if (!/\.zip$/i.test(url.pathname)) throw new Error("a link must name a pack, as in #map=farm.zip");
  const response = await fetch(url, { mode: "same-origin", cache: "no-cache", signal }).catch(() => {
    throw new Error("this site did not answer, or pointed to another");
  });
  if (response.status === 404) throw new Error("this site has no such file");
  if (!response.ok) throw new Error(`this site answered with status ${response.status}`);
  const pack = await response.blob();
  checkSize([pack]);
  const folder = new URL(".", location.href).pathname;
  const name = url.pathname.slice(url.pathname.startsWith(folder) ? folder.length : 1);
  return [[decoded(name), new Uint8Array(await pack.arrayBuffer())]];
}

/** @param {string} text */
function decoded(text) {
  return new URLSearchParams(`text=${text.replace(/[+&]/g, encodeURIComponent)}`).get("text") ?? "";
}

/** Makes a request of the address as it now is. */
export async function followAddress() {
  download.abort();
  const { signal } = (download = new AbortController());
  const link = location.hash.slice(1);
  const file = /^map=(.*)/i.exec(link)?.[1];
  isFollowing = true;
  clearMessages();
  if (file === undefined) {
    request = { link: decoded(link), files: [] };
    return;
  }
  request = undefined;
  try {
    request = { link, files: await fetchPack(file, signal) };
  } catch (error) {
    if (signal.aborted) return;
    showAlert(`Cannot open ${decoded(file)}: ${error instanceof Error ? error.message : error}.`);
    stopFollowing();
  }
}

/** The link that the visitor has followed, once. */
export function takeLink() {
  const taken = request;
  request = undefined;
  // By the end of this frame the game has answered.
  if (taken) queueMicrotask(stopFollowing);
  return taken;
}

/** Corrects the address that was followed, so that Back does not stop at it twice. */
function stopFollowing() {
  isFollowing = false;
  history.replaceState(null, "", addressOfScreen());
}

function addressOfScreen() {
  const link = /^lab\/[\w-]+/.exec(screenName.textContent ?? "")?.[0] ?? packLink;
  return location.href.split("#")[0] + (link && `#${link}`);
}

/** @param {string} link */
export function showLink(link) {
  packLink = link;
  updateAddress();
}

function updateAddress() {
  if (!isFollowing && addressOfScreen() !== location.href) history.pushState(null, "", addressOfScreen());
}

/** @param {string} screen */
export function announce(screen) {
  screenName.textContent = screen;
  if (/^(title|lab\/)/.test(screen)) packLink = "";
  updateAddress();
}

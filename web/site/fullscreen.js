// Fullscreen, for the whole page, so that its messages stay in view.

/** An iPhone has no fullscreen, and a frame may be denied it. */
export function isFullscreenOffered() {
  return Boolean(document.fullscreenEnabled && document.documentElement.requestFullscreen);
}

export function isFullscreen() {
  return Boolean(document.fullscreenElement);
}

/**
 * A browser may refuse. The setting then stays as it was, which says so.
 * @param {boolean} on
 */
export function setFullscreen(on) {
  if (!isFullscreenOffered() || on === isFullscreen()) return;
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

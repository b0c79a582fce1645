// The page's elements, with their types checked.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export const canvas = element("glcanvas", HTMLCanvasElement);

/** The name of the screen that the game shows, such as `title`, `farm day 1` or `lab/masks`. */
export const screenName = element("screen", HTMLElement);

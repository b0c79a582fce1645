// What the visitor's layout prints on each key. The game itself goes by position.

/** The codes of the punctuation keys, by what they type on a US keyboard. */
const PUNCTUATION = new Map([
  ["-", "Minus"],
  ["=", "Equal"],
  ["[", "BracketLeft"],
  ["]", "BracketRight"],
  [";", "Semicolon"],
  ["'", "Quote"],
  ["`", "Backquote"],
  ["\\", "Backslash"],
  [",", "Comma"],
  [".", "Period"],
  ["/", "Slash"],
]);

/** @type {Map<string, string>} */
const symbols = new Map();

/**
 * The code point that a key types, or 0 if that is not known.
 * @param {number} usSymbol what it types on a US keyboard
 */
export function keySymbol(usSymbol) {
  const us = String.fromCodePoint(usSymbol);
  return symbols.get(PUNCTUATION.get(us) ?? `Key${us.toUpperCase()}`)?.codePointAt(0) ?? 0;
}

/** Only Chromium tells the whole layout. Elsewhere each key is learnt as it is pressed. */
export function watchLayout() {
  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((symbol, code) => symbols.set(code, symbol)),
    () => {},
  );
  addEventListener("keydown", ({ key, code, shiftKey, altKey, ctrlKey }) => {
    if (key.length === 1 && !shiftKey && !altKey && !ctrlKey) symbols.set(code, key.toLowerCase());
  });
}

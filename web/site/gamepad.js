// Gamepads, through the Gamepad API. src/platform/devices/gamepad/browser.rs reads the reports.

/** The API has no events for buttons, and a tap could fall between two slow frames. */
const POLL_MS = 8;

/** @typedef {{ vendor: number, buttons: boolean[], axes: number[][] }} Reading */

/** @type {[number, Reading | null][]} */
let reports = [];
/**
 * Each pad's last reading, as JSON.
 * @type {Map<number, string>}
 */
const last = new Map();

/**
 * @param {Gamepad} pad
 * @returns {Reading}
 */
function read(pad) {
  // Chromium writes "Vendor: 054c", and Firefox starts with "054c-".
  const vendor = /(?:^|Vendor: )([0-9a-f]{3,4})[- ]/i.exec(pad.id)?.[1] ?? "0";
  return {
    vendor: parseInt(vendor, 16),
    buttons: Array.from({ length: 16 }, (_, index) => pad.buttons[index]?.pressed ?? false),
    // A pad that the browser does not know may have a trigger where the right stick should be.
    axes: [0, 2].map((x) =>
      x > 0 && pad.mapping !== "standard" ? [0, 0] : [pad.axes[x] ?? 0, pad.axes[x + 1] ?? 0],
    ),
  };
}

function poll() {
  // A hidden tab gets no frames, so its reports would pile up.
  if (document.hidden) return;
  for (const pad of navigator.getGamepads()) {
    if (!pad?.connected) continue;
    const reading = read(pad);
    const json = JSON.stringify(reading);
    if (last.get(pad.index) !== json) reports.push([pad.index, reading]);
    last.set(pad.index, json);
  }
}

/** Each change since the last call, as JSON, or nothing. */
export function takeReports() {
  const taken = reports.length > 0 ? JSON.stringify(reports) : undefined;
  reports = [];
  return taken;
}

export function watchGamepads() {
  addEventListener("gamepadconnected", () => setInterval(poll, POLL_MS), { once: true });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    last.delete(gamepad.index);
    reports.push([gamepad.index, null]);
  });
}

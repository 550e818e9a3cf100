// Helpers that press twice in quick succession by the page's clock, however busy the machine is.
import assert from "node:assert/strict";

/** The time that the page lets pass between the first press and the last. */
const GAP_MS = 300;

/** An init script that lists in `window.pressed` each control that a click has reached. */
export function recordPresses() {
  window.pressed = [];
  function record({ target, isTrusted }) {
    // A label passes its click on to its field.
    const control = !target.matches("label input") && target.closest("button, a, summary, label");
    if (control && isTrusted) window.pressed.push(control.ariaLabel ?? control.textContent);
  }
  addEventListener("DOMContentLoaded", () => document.body.addEventListener("click", record, true));
}

/** Waits until nothing on the page ignores a press. */
export const shieldsGone = (page) => page.waitForFunction(() => !document.querySelector(".dm-shield"));

/** Runs `first`, waits for the locator `outcome` and for the gap, and runs `last`. Returns the controls that were pressed. */
export async function pressesDuring(page, first, outcome, last) {
  await page.evaluate(() => {
    window.pressed = [];
    window.clock.hold();
  });
  await first();
  await outcome.first().waitFor();
  await page.evaluate((ms) => window.clock.advance(ms), GAP_MS);
  await last();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.evaluate(() => window.clock.release());
  return page.evaluate(() => window.pressed);
}

/** Returns the centre of a control, once the control is still and uncovered. */
export async function tapPoint(control) {
  await control.waitFor();
  await shieldsGone(control.page());
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * Taps a control, and asserts that no second tap presses anything: neither one that follows at once,
 * nor one a little to the side once `outcome` has appeared.
 */
export async function doubleTap(control, outcome) {
  const page = control.page();
  const [x, y] = await tapPoint(control);
  const twice = async () => {
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
  };
  const pressed = await pressesDuring(page, twice, outcome, () => page.touchscreen.tap(x + 9, y - 9));
  assert.equal(pressed.length, 1, `${control} pressed ${JSON.stringify(pressed)}`);
}

// Pressing twice in quick succession, however busy the machine is.
import assert from "node:assert/strict";

/** The time that the page lets pass between the first press and the last. */
const GAP_MS = 300;

/** An init script. `pressed` names each control that a click has reached. */
export function notePresses() {
  window.pressed = [];
  function note({ target, isTrusted }) {
    // A label passes its click on to its field.
    const control = !target.matches("label input") && target.closest("button, a, summary, label");
    if (control && isTrusted) window.pressed.push(control.ariaLabel ?? control.textContent);
  }
  addEventListener("DOMContentLoaded", () => document.body.addEventListener("click", note, true));
}

/** Waits until nothing on the page ignores a press. */
export const shieldsGone = (page) => page.waitForFunction(() => !document.querySelector(".dm-shield"));

/** Runs `first`, waits for what that brings and for the gap, and runs `last`. Returns the controls that were pressed. */
export async function pressesOf(page, first, brought, last) {
  await page.evaluate(() => {
    window.pressed = [];
    window.clock.hold();
  });
  await first();
  await brought.first().waitFor();
  await page.evaluate((ms) => window.clock.advance(ms), GAP_MS);
  await last();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.evaluate(() => window.clock.release());
  return page.evaluate(() => window.pressed);
}

/** The middle of a control, once it is at rest and in reach. */
export async function aimAt(control) {
  await control.waitFor();
  await shieldsGone(control.page());
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * Taps a control, and asserts that no second tap presses anything: neither one that follows at once,
 * nor one a little to the side once `brought` has appeared.
 */
export async function doubleTap(control, brought) {
  const [page, [x, y]] = [control.page(), await aimAt(control)];
  const twice = async () => {
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
  };
  const pressed = await pressesOf(page, twice, brought, () => page.touchscreen.tap(x + 9, y - 9));
  assert.equal(pressed.length, 1, `${control} pressed ${JSON.stringify(pressed)}`);
}

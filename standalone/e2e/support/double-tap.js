// Pressing twice in quick succession, however busy the machine is.
import assert from "node:assert/strict";

/** The time that the page lets pass between the first press and the last. */
const GAP_MS = 300;

/**
 * An init script. Between `gap.begin(ms)` and `gap.end()` the page's timers run only as far as
 * they would in `ms`, however long that really takes, and `gap.pressed` names each control that a
 * click reaches. Timers as short as a frame or two are never held, so the page goes on working.
 */
export function installGap() {
  const [set, clear] = [setTimeout.bind(window), clearTimeout.bind(window)];
  const [pending, held] = [new Set(), new Map()];
  let [now, limit] = [0, undefined];
  window.setTimeout = (work, delay = 0, ...args) => {
    const isTimed = limit !== undefined && delay >= 50;
    const due = now + delay;
    const id = set(() => {
      pending.delete(id);
      if (isTimed && due > limit) return held.set(id, () => work(...args));
      if (isTimed) now = Math.max(now, due);
      work(...args);
    }, delay);
    if (limit !== undefined && (!isTimed || due <= limit)) pending.add(id);
    return id;
  };
  window.clearTimeout = (id) => {
    pending.delete(id);
    held.delete(id);
    clear(id);
  };
  window.gap = {
    pressed: [],
    begin(ms) {
      [limit, this.pressed] = [now + ms, []];
    },
    hasPassed: () => pending.size === 0,
    end() {
      limit = undefined;
      for (const id of held.keys()) {
        set(() => {
          const work = held.get(id);
          held.delete(id);
          work?.();
        });
      }
      return this.pressed;
    },
  };
  function note({ target, isTrusted }) {
    // A label passes its click on to its field.
    const control = !target.matches("label input") && target.closest("button, a, summary, label");
    if (control && isTrusted) window.gap.pressed.push(control.ariaLabel ?? control.textContent);
  }
  addEventListener("DOMContentLoaded", () => document.body.addEventListener("click", note, true));
}

/** Waits until nothing on the page ignores a press. */
export const shieldsGone = (page) => page.waitForFunction(() => !document.querySelector(".dm-shield"));

/** Runs `first`, waits for what that brings and for the gap, and runs `last`. Returns the controls that were pressed. */
export async function pressesOf(page, first, brought, last) {
  await page.evaluate((ms) => window.gap.begin(ms), GAP_MS);
  await first();
  await brought.first().waitFor();
  await page.waitForFunction(() => window.gap.hasPassed());
  await last();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return page.evaluate(() => window.gap.end());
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

// The checks that every screen must pass: accessibility, size and translation.
import assert from "node:assert/strict";
import axe from "axe-core";

// axe cannot judge contrast over a texture or under a shield, so it is shown the colours beneath.
const WITHOUT_TEXTURES = "*, ::before, ::after { background-image: none !important } .dm-shield { display: none }";

/** Asserts that axe finds no violation, and that no control is under 44px wide or tall. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const styleTag = await page.addStyleTag({ content: WITHOUT_TEXTURES });
  // The page under a dialog is inert, and axe would compare its text with the dialog's background.
  const runAxe = () => window.axe.run([...document.querySelectorAll("dialog[open]")].at(-1) ?? document, { resultTypes: ["violations"] });
  const { violations } = await page.evaluate(runAxe);
  await styleTag.evaluate((style) => style.remove());
  const described = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  assert.deepEqual(described, []);
  assert.deepEqual(await page.evaluate(smallTargets), []);
}

function smallTargets() {
  const controls = document.querySelectorAll("a[href], button, input, select, summary, [role=button]");
  return [...controls]
    .filter((control) => control.checkVisibility() && !control.closest(".visually-hidden"))
    .map((control) => [control, (control.closest("label") ?? control).getBoundingClientRect()])
    .filter(([, box]) => Math.round(Math.min(box.width, box.height)) < 44)
    .map(([control, box]) => `${box.width}x${box.height}: ${control.cloneNode().outerHTML}`);
}

/** Asserts that the page fits its window's width, and also its height unless `mayScrollDown`. */
export async function assertFits(page, { mayScrollDown = false } = {}) {
  const { width, height } = page.viewportSize();
  const { scrollWidth, scrollHeight } = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { scrollWidth, scrollHeight };
  });
  assert.ok(scrollWidth <= width, `${scrollWidth}px wide in a window of ${width}`);
  assert.ok(mayScrollDown || scrollHeight <= height, `${scrollHeight}px tall in ${height}`);
}

/** Asserts that no message is missing. The catalog shows a missing message or argument in brackets. */
export async function assertTranslated(page) {
  const markup = await page.evaluate(() => document.body.innerHTML);
  assert.deepEqual(markup.match(/⟦.*?⟧|\{\$?[a-z-]+\}/g), null);
}

/** Runs `look` on a screen that must not scroll. */
export async function lookWithoutScrolling(page, name) {
  await assertFits(page);
  await look(page, name);
}

/** Runs all three checks on a screen that may scroll down. With `SHOTS=DIR` it also saves a screenshot there. */
export async function look(page, name) {
  await assertTranslated(page);
  await assertAccessible(page);
  await assertFits(page, { mayScrollDown: true });
  const { SHOTS } = process.env;
  if (SHOTS) await page.screenshot({ path: `${SHOTS}/${name}.png`, fullPage: !(await page.locator("dialog[open]").count()) });
}

// The Board guards against a second press by itself, in a page that knows nothing of it.
import assert from "node:assert/strict";
import { phase, play, rack } from "./support/browser.js";
import { test } from "./support/fixtures.js";
import { seats } from "./support/hub.js";

/** Timers of 100 ms or more wait for `release`, so the test does not depend on how fast it runs. */
function holdTimers() {
  const set = window.setTimeout;
  const held = [];
  window.setTimeout = (work, delay) => (delay < 100 ? set(work, delay) : -held.push([work, delay]));
  window.release = () => {
    window.setTimeout = set;
    for (const timer of held) set(...timer);
  };
}

test("a cover that has just appeared ignores a click and Enter", async ({ hub, open }) => {
  const id = await hub.create(seats("person", "person"), { style: "dominican-1v1" });
  const page = await open(id, undefined);
  const show = page.getByRole("button", { name: "Show my tiles" });
  await show.click();
  await page.evaluate(holdTimers);
  await play(page, (await hub.get(id)).game);

  await phase(page, "hand-over");
  const { x, y, width, height } = await show.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await show.press("Enter");
  assert.deepEqual(await rack(page), []);

  await page.evaluate(() => window.release());
  await show.click();
  await phase(page, "turn");
});

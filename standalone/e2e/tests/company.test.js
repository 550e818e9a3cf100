// Passing the phone, and a partner of another level.
import assert from "node:assert/strict";
import { assertAccessible } from "../support/access.js";
import { test } from "../support/app.js";
import { check } from "../support/rooms.js";
import { brisk, stored } from "../support/saves.js";
import { nextHand, playTurn, quickly, reach } from "../support/table.js";

/** Notes each rack that is ever in the page, with whoever was last given the phone. */
function watchRacks() {
  window.racks = [];
  const note = () => {
    const tiles = [...document.querySelectorAll(".dm-held")].map((tile) => tile.dataset.tile);
    if (tiles.length > 0) window.racks.push({ holder: window.holder, tiles });
  };
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
}

test("two people and two bots play a match on one phone, and no rack is there for another to see", async ({ app }) => {
  const page = await app.open({ prepare: brisk() });
  await page.click('a[href="#/style/cuban"]');
  await page.getByText("Pass the phone").click();
  await page.getByRole("switch", { name: "Player 2 is a person" }).check();
  await page.getByLabel("Name of player 2").fill("East");
  await assertAccessible(page);
  await page.evaluate(watchRacks);
  await page.click(".pinned .primary");

  const seen = [[]];
  for (let phase, turns = 0; (phase = await reach(page, "hand-over", "result", "over")) !== "over"; turns++) {
    assert.equal(await page.locator(".dm-held").count(), 0);
    seen.at(-1).push(...(await page.evaluate(() => window.racks.splice(0))));
    if (phase === "result") {
      await page.dispatchEvent(".dm-sheet [data-primary]", "click");
      await reach(page, "hand-over");
      seen.push([]);
      continue;
    }
    if (turns === 0) await assertAccessible(page);
    const [, holder] = (await page.locator(".dm-cover strong").textContent()).match(/to (.*)/);
    await page.evaluate((name) => (window.holder = name), holder);
    await quickly(page, ".dm-cover button");
    await playTurn(page);
  }

  const { id } = await stored(page, "match");
  const { record } = await stored(page, `history.${id}`);
  assert.deepEqual(record.names.slice(0, 2), ["Player 1", "East"]);
  for (const [hand, racks] of seen.entries()) {
    assert.equal(new Set(racks.map(({ holder }) => holder)).size, 2);
    for (const { holder, tiles } of racks) {
      const own = record.hands[hand].deal[record.names.indexOf(holder)];
      assert.ok(tiles.every((tile) => own.includes(tile)), `${holder} was shown ${tiles}`);
    }
  }
  assert.equal((await check(page)).holds, "true");
});

test("a hard partner thinks in the worker, while easy rivals need none", async ({ app }) => {
  const page = await app.open({ prepare: brisk() });
  await page.click('a[href="#/style/dominican"]');
  await page.getByRole("group", { name: "Your rivals" }).getByLabel("Easy").check();
  await page.getByRole("group", { name: "Your partner" }).getByLabel("Hard").check();
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.jobs = [];
    Worker.prototype.postMessage = function (job) {
      const [[kind, [view]]] = Object.entries(JSON.parse(job));
      window.jobs.push(`${view.activePlayerId} ${kind}`);
      post.call(this, job);
    };
  });
  await page.click(".pinned .primary");
  while ((await page.evaluate(() => window.jobs.length)) < 3) {
    await ((await reach(page, "turn", "result")) === "turn" ? playTurn(page) : nextHand(page));
  }
  assert.deepEqual([...new Set(await page.evaluate(() => window.jobs))], ["p3 Hard"]);
});

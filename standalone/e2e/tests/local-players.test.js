// Who plays on one device: people who pass the phone, their names and faces, and a partner of another level.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { SMALL_PHONE } from "../support/browser.js";
import { checkFairPlay } from "../support/rooms.js";
import { instantPlay, startNearTheEnd, startStyle, stored } from "../support/saves.js";
import { assertAccessible, look } from "../support/screen-checks.js";
import { byClickEvent, nextHand, playMatch, playTurn, waitForPhase } from "../support/table.js";

/** Records each rack that is ever in the page, with whoever was last given the phone. */
function watchRacks() {
  window.racks = [];
  const record = () => {
    const tiles = [...document.querySelectorAll(".dm-held")].map((tile) => tile.dataset.tile);
    if (tiles.length > 0) window.racks.push({ holder: window.holder, tiles });
  };
  new MutationObserver(record).observe(document.body, { subtree: true, childList: true });
}

test("two people and two bots play a match on one phone, and no rack is there for another to see", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await page.click('a[href="#/style/cuban"]');
  await page.getByText("Pass the phone").click();
  await page.getByRole("switch", { name: "Player 2 is a person" }).check();
  await page.getByLabel("Name of player 2").fill("East");
  await assertAccessible(page);
  await page.evaluate(watchRacks);
  await page.click(".pinned .primary");

  const seen = [[]];
  for (let phase, turns = 0; (phase = await waitForPhase(page, "hand-over", "result", "over")) !== "over"; turns++) {
    assert.equal(await page.locator(".dm-held").count(), 0);
    seen.at(-1).push(...(await page.evaluate(() => window.racks.splice(0))));
    if (phase === "result") {
      await page.dispatchEvent(".dm-sheet [data-primary]", "click");
      await waitForPhase(page, "hand-over");
      seen.push([]);
      continue;
    }
    if (turns === 0) await assertAccessible(page);
    const [, holder] = (await page.locator(".dm-cover strong").textContent()).match(/to (.*)/);
    await page.evaluate((name) => (window.holder = name), holder);
    await byClickEvent(page, ".dm-cover button");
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
  assert.equal((await checkFairPlay(page)).holds, "true");
});

test("a hard partner thinks in the worker, while easy rivals need none", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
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
    await ((await waitForPhase(page, "turn", "result")) === "turn" ? playTurn(page) : nextHand(page));
  }
  assert.deepEqual([...new Set(await page.evaluate(() => window.jobs))], ["p3 Hard"]);
});

const pickFace = (page, group, animal) => page.getByRole("group", { name: group }).getByRole("radio", { name: animal }).check();
const drawingOf = (page, animal) => page.getByRole("radio", { name: animal }).first().locator("+ svg").innerHTML();
const waitForFace = (page, face) =>
  page.waitForFunction((drawing) => [...document.querySelectorAll(".dm-avatar svg")].some((avatar) => avatar.innerHTML === drawing), face);

async function seatGuest(page, style, name) {
  await page.goto(new URL(`#/style/${style}`, page.url()).href);
  await page.getByText("Pass the phone").click();
  await page.getByRole("switch", { name: "Player 2 is a person" }).check();
  await page.getByLabel("Name of player 2").fill(name);
}

async function openPeople(page) {
  await waitForPhase(page, "hand-over", "turn");
  if (await page.locator(".dm-cover button").count()) await byClickEvent(page, ".dm-cover button");
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Who plays" }).click();
}

test("a guest's name and face stay with their match, can be corrected there, and never go to a bot", async ({ app }) => {
  const page = await app.open({ ...SMALL_PHONE, prepare: instantPlay() });
  await seatGuest(page, "cuban", "East");
  await pickFace(page, "Face of player 2", "Panda");
  const panda = await drawingOf(page, "Panda");
  await look(page, "pass-the-phone");
  await page.click(".pinned .primary");
  await waitForPhase(page, "hand-over");
  await seatGuest(page, "block", "West");
  await page.click(".pinned .primary");
  await waitForPhase(page, "hand-over");

  await page.goto(`${app.server.url}#/`);
  await startStyle(page, "dominican");
  assert.doesNotMatch(await page.locator(".dm").textContent(), /East|West/);

  await page.goto(`${app.server.url}#/play/cuban`);
  await openPeople(page);
  assert.equal(await page.getByLabel("Name of player 2").inputValue(), "East");
  await waitForFace(page, panda);
  await page.getByLabel("Name of player 2").fill("Eastern");
  await look(page, "who-plays");
  await page.reload();
  await page.locator(".dm").getByText("Eastern").first().waitFor({ state: "attached" });
});

test("the face picked in the preferences is the player's at the table and in the review", async ({ app }) => {
  const page = await app.open({ url: `${app.server.url}#/preferences`, prepare: instantPlay() });
  await pickFace(page, "Your face", "Frog");
  const frog = await drawingOf(page, "Frog");
  await page.goto(`${app.server.url}#/`);
  await startNearTheEnd(page, "dominican-1v1");
  await page.click(".dm-read");
  await waitForFace(page, frog);
  await page.getByRole("button", { name: "Close" }).click();
  await playMatch(page);
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("heading", { name: "Share this match" }).waitFor();
  await page.click(".dm-read");
  await waitForFace(page, frog);
});

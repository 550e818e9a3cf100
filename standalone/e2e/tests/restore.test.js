// A restore keeps the later state, and nothing reopens or overwrites what is finished. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { backUp, restore } from "../support/backups.js";
import { appIsThere, fixture, indexedDbEntries, instantPlay, openStaleTab, restartWith, startNearTheEnd, store, stored } from "../support/saves.js";
import { assertAccessible, assertFits, assertTranslated } from "../support/screen-checks.js";
import { playMatch, waitForPhase } from "../support/table.js";

const forgetMatch = (page) => page.evaluate(() => localStorage.removeItem("dominoes.match"));

async function assertNotOffered(page) {
  await page.goto(new URL("#/", page.url()).href);
  await page.reload();
  await appIsThere(page);
  assert.match(await page.locator(".start-play").innerText(), /^Play/);
}

/** Returns IndexedDB's entries, once the whole history has moved there. */
async function history(page) {
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("dominoes.history.")));
  return indexedDbEntries(page);
}

test("a match that was backed up in play is not offered again once it has ended, on either device", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startNearTheEnd(page, "dominican-1v1");
  const inPlay = await stored(page, "match");
  const early = await backUp(page);
  await page.goto(`${app.server.url}#/play`);
  await playMatch(page);
  await forgetMatch(page);
  const message = await restore(page, early);
  await assertNotOffered(page);
  assert.match(message, /further on: 1 unfinished match/);
  await store(page, "match", inPlay);
  await assertNotOffered(page);

  const other = await app.open({ prepare: instantPlay() });
  assert.match(await restore(other, early), /Taken: 1 unfinished match/);
  assert.match(await restore(other, await backUp(page)), /Taken: 1 finished match.*so it has ended/s);
  await assertNotOffered(other);
});

test("a second tab that ends a match in another way does not overwrite it in the history", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startNearTheEnd(page, "dominican-1v1");
  const stale = await openStaleTab(page);
  await waitForPhase(stale, "turn");
  await restartWith(page, { start: [198, 198] });
  await playMatch(page);
  const first = await history(page);
  await forgetMatch(page);
  await playMatch(stale);
  assert.deepEqual((await stored(stale, "match")).game.start, [199, 199]);
  assert.deepEqual(await history(stale), first);
});

test("a paper or a daily deal that is further on is taken, and one that went another way is kept too", async ({ app }) => {
  const paper = fixture("score-1.json");
  const day = fixture("learning-1.json")["daily.2027-01-01"];
  const [hand, pass] = paper.entries;
  const papers = (...all) => all.map((entries, index) => [`score.179880480000${index}-1`, { ...paper, entries }]);
  const openWithValues = async (values) => {
    const page = await app.open();
    for (const [name, value] of values) await store(page, name, value);
    return page;
  };
  const there = await openWithValues([...papers([hand, pass], [hand], [hand, pass]), ["daily.2027-01-01", day]]);
  const backup = await backUp(there);
  const own = [...papers([hand], [hand, pass], [hand, { ...pass, seat: "p2" }]), ["daily.2027-01-01", { moves: "6-6 6-1L", done: false }]];
  const page = await openWithValues(own);

  const message = await restore(page, backup);
  await assertAccessible(page);
  await assertTranslated(page);
  await assertFits(page, { mayScrollDown: true });
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/restore.png`, fullPage: true });
  assert.doesNotMatch(await restore(page, backup), /Taken|both/);
  await page.goto(`${app.server.url}#/score`);
  await page.locator(".slip").first().waitFor();
  assert.deepEqual(await page.locator(".slip dd").allTextContents(), ["25", "60", "0", "85", "25", "60", "25", "60"]);
  await page.locator(".slip", { hasText: "From a backup" }).getByRole("link").click();
  await page.locator(".score-paper").waitFor();
  assert.equal((await stored(page, "daily.2027-01-01")).game.moves, day.moves);
  assert.deepEqual(message.split(/\n+/), [
    "Taken: 1 score paper, 1 daily deal.",
    "Played differently here, so both are kept: 1 score paper.",
    "Left in the file, because this browser is further on: 1 score paper.",
  ]);
});

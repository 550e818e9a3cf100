// A browser whose localStorage is really filled to its quota.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { button, openTable } from "../support/rooms.js";
import { appIsThere, fixture, indexedDbEntries, instantPlay, startNearTheEnd, store, storeFixture, stored } from "../support/saves.js";
import { playMatch, playTurn, position, waitForPhase } from "../support/table.js";

/** Stores `text` under `prefix` and a number until no more copies fit, then fills the gap. Returns the number of copies. */
function fill(page, prefix, text) {
  const script = ([prefix, text]) => {
    const fits = (key, value) => {
      try {
        localStorage.setItem(key, value);
        return true;
      } catch {
        return false;
      }
    };
    let count = 0;
    while (fits(`${prefix}${1_000_000 + count}-1`, text)) count++;
    for (let size = 2 ** 20; size >= 1; size /= 2) fits("gap", (localStorage.gap ?? "") + "x".repeat(size));
    return count;
  };
  return page.evaluate(script, [prefix, text]);
}

const fillWithOthersData = (page) => fill(page, "another-app.", "x".repeat(100_000));

async function finishAndReview(page) {
  await playMatch(page);
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("heading", { name: "Turning points" }).waitFor();
  await page.goto(new URL("#/play", page.url()).href);
  await page.reload();
  assert.equal(await waitForPhase(page, "turn", "result", "over"), "over");
  assert.equal(await page.getByRole("alert").count(), 0);
}

test("a history that fills localStorage moves to IndexedDB whole, and the next match joins it", async ({ app }) => {
  const old = JSON.stringify(Object.entries(fixture("storage-1.json")).find(([key]) => key.includes("history"))[1]);
  const page = await app.open({ prepare: instantPlay() });
  await startNearTheEnd(page, "dominican-1v1");
  const count = await fill(page, "dominoes.history.", old);
  await finishAndReview(page);

  const history = (await indexedDbEntries(page)).filter(([name]) => name.startsWith("history."));
  assert.equal(history.length, count + 1);
  assert.equal(history.filter(([, text]) => text === old).length, count);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("history"))), []);
});

test("a match is kept when something else has filled localStorage", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startNearTheEnd(page, "dominican-1v1");
  await fillWithOthersData(page);
  await finishAndReview(page);
  await page.goto(`${app.server.url}#/history`);
  await page.getByRole("article").waitFor();
});

test("so is a seat at a table", async ({ app }) => {
  const prepare = async (context) => {
    await instantPlay()(context);
    const page = await context.newPage();
    await page.goto(app.server.url);
    await fillWithOthersData(page);
    await page.close();
  };
  const { page } = await openTable(app, "Dominican", { prepare });
  await button(page, "Add bots and deal").click();
  await playTurn(page);
  await waitForPhase(page, "turn");
  const before = await position(page);
  await page.reload();
  await waitForPhase(page, "turn");
  assert.deepEqual(await position(page), before);
});

test("values that grow as they are migrated move to IndexedDB whole", async ({ app }) => {
  const page = await app.open();
  await storeFixture(page, "storage-3.json");
  await fillWithOthersData(page);
  await page.reload();
  await appIsThere(page);
  await page.waitForFunction(() => !localStorage["dominoes.my-table"]);
  assert.ok((await indexedDbEntries(page)).length > 0);
  for (const [name, { value }] of Object.entries(fixture("storage-4.json"))) assert.deepEqual(await stored(page, name), value);
});

test("a value that overflowed is not hidden when IndexedDB answers after the first screen", async ({ app }) => {
  const earlier = fixture("storage-3.json");
  const page = await app.open();
  await appIsThere(page);
  await store(page, "my-table", earlier["my-table"].value);
  // Reads wait behind this transaction, which lasts until it is released.
  await page.evaluate(async (text) => {
    const database = await new Promise((resolve) => (indexedDB.open("dominoes").onsuccess = ({ target }) => resolve(target.result)));
    const values = database.transaction("values", "readwrite").objectStore("values");
    const hold = () => window.isReleased || (values.count().onsuccess = hold);
    values.put(text, "my-tables").onsuccess = hold;
  }, JSON.stringify(earlier["my-tables"]));
  const late = await page.context().newPage();
  await late.goto(page.url());
  await appIsThere(late);
  assert.equal(await late.evaluate(() => localStorage["dominoes.my-tables"]), undefined);

  await page.evaluate(() => (window.isReleased = true));
  await late.waitForFunction(() => !localStorage["dominoes.my-table"]);
  assert.deepEqual(await stored(late, "my-tables"), fixture("storage-4.json")["my-tables"].value);
});

test("with no storage at all the game says so, plays on, and still opens the review", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startNearTheEnd(page, "dominican-1v1");
  await page.evaluate(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await playMatch(page);
  await page.getByRole("alert").filter({ hasText: "not saving" }).getByRole("button", { name: "Close" }).click();
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("heading", { name: "Turning points" }).waitFor();
});

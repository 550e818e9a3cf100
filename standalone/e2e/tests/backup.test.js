import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "../support/app.js";
import { backUp, restore } from "../support/backups.js";
import { button } from "../support/rooms.js";
import { indexedDbEntries, instantPlay, startNearTheEnd, startStyle, storeMyTable, stored } from "../support/saves.js";
import { assertAccessible } from "../support/screen-checks.js";
import { playMatch, playTurn, position, waitForPhase } from "../support/table.js";

const everythingStored = async (page) => [await page.evaluate(() => ({ ...localStorage })), await indexedDbEntries(page)];

test("a backup carries everything to another browser, merges there, and is refused whole if damaged", async ({ app }) => {
  const old = await app.open({ prepare: instantPlay({ board: { bigTiles: true } }) });
  await startNearTheEnd(old, "dominican-1v1");
  await playMatch(old);
  await button(old, "Play again").click();
  await playTurn(old);
  await waitForPhase(old, "turn");
  const inPlay = await position(old);
  await storeMyTable(old, { style: "cuban", seats: 4, options: { target: "200" } });
  await old.goto(`${app.server.url}#/preferences`);
  await old.getByLabel("Your name").fill("South");
  const [download] = await Promise.all([old.waitForEvent("download"), button(old, "Save a backup").click()]);
  const backup = readFileSync(await download.path(), "utf8");

  const fresh = await app.open({ prepare: instantPlay({ seed: 9, board: { tilted: true } }) });
  await startNearTheEnd(fresh, "dominican-1v1");
  await playMatch(fresh);
  await button(fresh, "Play again").click();
  await waitForPhase(fresh, "turn");
  await fresh.goto(`${app.server.url}#/history`);
  await fresh.getByRole("article").waitFor();
  const before = await everythingStored(fresh);
  assert.match(await restore(fresh, backup.replace("South", "North")), /is damaged/);
  assert.match(await restore(fresh, '{"dominoesBackup":2}'), /newer version/);
  assert.match(await restore(fresh, backup.slice(0, -200)), /is damaged/);
  assert.deepEqual(await everythingStored(fresh), before);

  assert.match(await restore(fresh, backup), /^Taken: 1 finished match.*has its own: 1 unfinished match.*restore it again/s);
  await fresh.getByRole("article").nth(1).waitFor();
  const { names, board } = await stored(fresh, "preferences");
  assert.deepEqual([names[0], board.bigTiles, board.tilted], ["South", true, true]);
  assert.deepEqual(await stored(fresh, "match"), JSON.parse(before[0]["dominoes.match"]).value);
  assert.equal((await stored(fresh, "my-tables")).tables[0].options.target, "200");

  await fresh.evaluate(() => localStorage.removeItem("dominoes.match"));
  assert.match(await restore(fresh, backup), /^Taken: 1 unfinished match\./);
  await fresh.goto(`${app.server.url}#/play`);
  await waitForPhase(fresh, "turn");
  assert.deepEqual(await position(fresh), inPlay);
});

test("a backup in format 1 still opens", async ({ app }) => {
  const page = await app.open();
  assert.match(await restore(page, readFileSync(new URL("../fixtures/backup-1.json", import.meta.url))), /^Taken: 1 finished match/);
  await page.getByRole("article").waitFor();
  await page.goto(`${app.server.url}#/play`);
  await page.getByRole("button", { name: "Show my tiles" }).click();
  await playTurn(page);
});

test("while IndexedDB fails, a backup is said to be incomplete and none is restored", async ({ app }) => {
  const backup = readFileSync(new URL("../fixtures/backup-1.json", import.meta.url));
  const page = await app.open({ prepare: instantPlay() });
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  assert.match(await restore(page, backup), /could not read.*Nothing was changed/);
  assert.deepEqual(Object.keys(JSON.parse(await backUp(page)).values), ["preferences"]);
  await page.getByRole("status").filter({ hasText: "may lack your finished matches" }).waitFor();
});

test("a browser that has no IndexedDB still restores what localStorage can hold", async ({ app }) => {
  const page = await app.open();
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  assert.match(await restore(page, readFileSync(new URL("../fixtures/backup-1.json", import.meta.url))), /^Taken:/);
  assert.ok(await page.evaluate(() => localStorage["dominoes.match"]));
});

for (const isKept of [true, false]) {
  test(`Safari ${isKept ? "promises" : "refuses"} to keep what is saved, at the first finished match`, async ({ app }) => {
    const prepare = async (context) => {
      await instantPlay()(context);
      await context.addInitScript((answer) => {
        if (!isSecureContext) return;
        navigator.standalone = false;
        navigator.storage.persist = async () => {
          window.wasAsked = true;
          return answer;
        };
      }, isKept);
    };
    const page = await app.open({ prepare });
    await startNearTheEnd(page, "dominican-1v1");
    await playMatch(page);
    await page.waitForFunction(() => window.wasAsked);
    if (!isKept) {
      await button(page, "Keep my games").click();
      await page.getByText("Add to Home Screen").waitFor();
      await assertAccessible(page);
      await page.goto(`${app.server.url}#/`);
      await startNearTheEnd(page, "cuban");
      await playMatch(page);
      await page.waitForFunction(() => window.wasAsked);
    }
    assert.equal(await button(page, "Keep my games").count(), 0);
  });
}

for (const [device, maxTouchPoints, advice] of [["a Mac", 0, "Add to Dock"], ["an iPad, which calls itself a Mac,", 5, "Add to Home Screen"]]) {
  test(`Safari on ${device} is given its own way to install`, async ({ app }) => {
    const prepare = async (context) => {
      await instantPlay()(context);
      await context.addInitScript((properties) => {
        for (const [name, value] of Object.entries(properties)) Object.defineProperty(navigator, name, { value });
        if (isSecureContext) navigator.storage.persist = async () => false;
      }, { standalone: false, platform: "MacIntel", vendor: "Apple Computer, Inc.", maxTouchPoints });
    };
    const page = await app.open({ prepare });
    await startNearTheEnd(page, "dominican-1v1");
    await playMatch(page);
    await button(page, "Keep my games").click();
    await page.getByText(advice).waitFor();
  });
}

test("a wake lock that was refused or taken back is asked for again at the next tap", async ({ app }) => {
  const prepare = async (context) => {
    await instantPlay()(context);
    await context.addInitScript(() => {
      if (!isSecureContext) return;
      Object.assign(window, { locks: [], refusals: 0, isAllowed: false });
      navigator.wakeLock.request = async () => {
        if (!window.isAllowed && ++window.refusals) throw new DOMException("no tap", "NotAllowedError");
        const lock = { released: false, release: () => (lock.released = true) };
        return window.locks.push(lock) && lock;
      };
    });
  };
  const page = await app.open({ prepare });
  await startStyle(page, "dominican");
  await page.waitForFunction(() => window.refusals > 0 && (window.isAllowed = true));
  const tap = () => page.locator(".dm-held").first().tap();
  const held = () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
  await tap();
  await tap();
  assert.equal(await held(), 1);
  await page.evaluate(() => window.locks.forEach((lock) => lock.release()));
  await tap();
  assert.equal(await held(), 1);
});

test("the screen is kept awake at a table, and only there", async ({ app }) => {
  const prepare = async (context) => {
    await instantPlay()(context);
    await context.addInitScript(() => {
      if (!isSecureContext) return;
      window.locks = 0;
      navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
    });
  };
  const page = await app.open({ prepare });
  await startStyle(page, "dominican");
  await page.waitForFunction(() => window.locks === 1);
  await page.goto(`${app.server.url}#/`);
  await page.waitForFunction(() => window.locks === 0);
});

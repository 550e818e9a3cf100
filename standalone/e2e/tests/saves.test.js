import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "../support/app.js";
import { checkFairPlay } from "../support/rooms.js";
import { appIsThere, fixture, instantPlay, openStaleTab, startStyle, store, storeFixture, stored } from "../support/saves.js";
import { assertAccessible } from "../support/screen-checks.js";
import { movesShown, nextHand, playHand, playTurn, position, waitForMoveAfter, waitForPhase } from "../support/table.js";

const button = (page, name) => page.getByRole("button", { name });
const everythingStored = (page) => page.evaluate(() => ({ ...localStorage }));

async function storeAndReload(page, entries) {
  await page.evaluate((values) => Object.assign(localStorage, values) && null, entries);
  await page.reload();
}

async function storeFixtureAndReload(page, name) {
  await storeFixture(page, name);
  await page.reload();
}

test("a reload in the middle of a hand loses nothing", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startStyle(page, "all-fives");
  await playTurn(page);
  await playTurn(page);
  await waitForPhase(page, "turn");
  const before = [await position(page), await page.locator(".dm-head").textContent()];
  await page.reload();
  await waitForPhase(page, "turn");
  assert.deepEqual([await position(page), await page.locator(".dm-head").textContent()], before);
  await playTurn(page);
});

test("a reload on a hand's result shows it again, though a bot leads next", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startStyle(page, "mauritian");
  // The lead rotates, so of two hands at least one is followed by a bot's lead.
  for (let hand = 0; hand < 2; hand++) {
    await playHand(page);
    const result = await page.locator(".dm-sheet").textContent();
    await page.reload();
    assert.equal(await waitForPhase(page, "turn", "result"), "result");
    assert.equal(await page.locator(".dm-sheet").textContent(), result);
    await nextHand(page);
    await waitForPhase(page, "turn");
    await page.reload();
    assert.equal(await waitForPhase(page, "turn", "result"), "turn");
  }
  await playTurn(page);
});

test("a reload while the bots' moves are being shown skips none of them", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay({ board: { speed: "normal" } }) });
  await startStyle(page, "dominican");
  await playTurn(page);
  const shown = await movesShown(page);
  await page.waitForFunction((seq) => JSON.parse(localStorage["dominoes.match"]).value.game.version === seq + 3, shown);
  await page.reload();
  assert.equal(await waitForPhase(page, "waiting", "turn"), "waiting");
  assert.ok((await movesShown(page)) < shown + 3);
});

test("a new match replaces an unfinished one only after asking", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startStyle(page, "cuban");
  const saved = await stored(page, "match");
  await page.goto(`${app.server.url}#/`);
  await button(page, "New match").click();
  await page.getByRole("dialog").waitFor();
  await assertAccessible(page);
  assert.deepEqual(await stored(page, "match"), saved);
  await button(page, "Start a new one").click();
  await waitForPhase(page, "turn");
  assert.notEqual((await stored(page, "match")).id, saved.id);
});

for (const [fault, text] of [
  ["is cut short", '{"format":1,"value":{"id":"17'],
  ["comes from a later release", '{"format":2,"value":{}}'],
]) {
  test(`a save that ${fault} is explained, and stays in its place while the next match is saved beside it`, async ({ app }) => {
    const page = await app.open({ prepare: instantPlay() });
    await storeAndReload(page, { "dominoes.match": text });
    await page.goto(`${app.server.url}#/play`);
    const notice = page.getByRole("alert").filter({ hasText: "A saved match could not be read" });
    await notice.waitFor();
    await assertAccessible(page);
    await button(page, /^Play/).click();
    await playTurn(page);

    await page.goto(`${app.server.url}#/`);
    await page.reload();
    await page.getByRole("link", { name: /^Continue/ }).waitFor();
    assert.equal((await everythingStored(page))["dominoes.match"], text);
    const { id } = await stored(page, "beside.match");
    const download = page.waitForEvent("download");
    await notice.getByRole("button", { name: "Download it" }).click();
    assert.equal(readFileSync(await (await download).path(), "utf8"), text);
    await notice.getByRole("button", { name: "Delete it" }).click();
    await notice.waitFor({ state: "detached" });
    assert.ok(!Object.values(await everythingStored(page)).includes(text));
    assert.deepEqual([(await stored(page, "match")).id, await stored(page, "beside.match")], [id, undefined]);
  });
}

test("a tab does not write over what a later release has stored since it loaded", async ({ app }) => {
  const page = await app.open({ url: `${app.server.url}#/preferences` });
  await store(page, "preferences", { from: "later" }, 2);
  await page.getByLabel("Your name").fill("South");
  await page.getByRole("alert").filter({ hasText: "preferences could not be read" }).waitFor();
  await page.reload();
  assert.equal(await page.getByLabel("Your name").inputValue(), "South");
  assert.deepEqual(await stored(page, "preferences"), { from: "later" });
});

test("a release that can read both merges what was saved beside a value, or says that it cannot", async ({ app }) => {
  const { match, "match.dominican": other } = fixture("storage-2.json");
  const page = await app.open();
  await store(page, "match", match.value);
  await store(page, "beside.match", other.value);
  await page.reload();
  await page.locator(".start-other").waitFor();
  assert.deepEqual(await Promise.all(["match", "match.dominican", "beside.match"].map((name) => stored(page, name))), [match.value, other.value, undefined]);

  // There is room for only one match of a style.
  const conflicting = { ...other.value, game: { ...other.value.game, version: 6, moves: "6-6 6-5L 5-4L 6-2R 4-4L 4-2R" } };
  await store(page, "beside.match", conflicting);
  await page.reload();
  await page.getByRole("alert").filter({ hasText: "could not be merged" }).waitFor();
  assert.deepEqual([await stored(page, "match.dominican"), await stored(page, "beside.match")], [other.value, conflicting]);
});

test("house rules and daily deals of earlier releases are migrated at the first load", async ({ app }) => {
  const page = await app.open({ url: `${app.server.url}#/my-table` });
  await storeFixtureAndReload(page, "storage-3.json");
  await appIsThere(page);
  const values = Object.entries(await everythingStored(page)).filter(([key]) => key.startsWith("dominoes."));
  assert.deepEqual(Object.fromEntries(values.map(([key, text]) => [key.replace("dominoes.", ""), JSON.parse(text)])), fixture("storage-4.json"));

  await page.locator("summary", { hasText: "Winning the match" }).click();
  const target = page.getByRole("combobox", { name: "Play to" }).locator("option:checked");
  assert.equal(await target.textContent(), "150");
  const style = page.getByRole("combobox", { name: "Style" });
  await style.selectOption({ label: await style.locator("option", { hasText: "Cuban" }).textContent() });
  await target.filter({ hasText: "200" }).waitFor({ state: "attached" });
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("what an older tab moved aside is merged back, and only what cannot be merged stays", async ({ app }) => {
  const { "daily.2027-01-01": day, "my-tables": tables } = fixture("storage-4.json");
  const page = await app.open();
  await store(page, "kept.1.daily.2027-01-01", day.value, 2);
  await store(page, "daily.2027-01-01", { moves: "6-6", done: false });
  await store(page, "kept.2.my-tables", tables.value, 2);
  await store(page, "my-tables", []);
  await storeAndReload(page, { "dominoes.kept.3.match": "{" });
  await page.getByRole("alert").filter({ hasText: "A saved match could not be read" }).waitFor();
  assert.deepEqual([await stored(page, "daily.2027-01-01"), await stored(page, "my-tables")], [day.value, tables.value]);
  assert.deepEqual(Object.keys(await everythingStored(page)).filter((key) => key.includes("kept.")), ["dominoes.kept.3.match"]);

  const conflicting = { style: "cuban", seats: 4, options: { target: "100" } };
  await store(page, "my-table", conflicting);
  await store(page, "kept.4.my-tables", { shown: "cuban", tables: [conflicting] }, 2);
  await page.reload();
  await page.getByRole("alert").filter({ hasText: "could not be merged" }).nth(1).waitFor();
  assert.deepEqual([await stored(page, "my-tables"), await stored(page, "my-table")], [tables.value, conflicting]);
});

test("a notice that another tab has dealt with deletes nothing", async ({ app }) => {
  const { match } = fixture("storage-2.json");
  const first = await app.open();
  await store(first, "beside.match", match.value);
  await storeAndReload(first, { "dominoes.match": "{" });
  const stale = await openStaleTab(first);
  await button(stale, "Delete it").waitFor();
  await button(first, "Delete it").click();
  await stale.waitForFunction(() => localStorage["dominoes.match"] !== "{" && !localStorage["dominoes.beside.match"]);
  await button(stale, "Delete it").click();
  await stale.getByRole("alert").waitFor({ state: "detached" });
  assert.deepEqual(await stored(stale, "match"), match.value);
});

test("two tabs follow each other", async ({ app }) => {
  const first = await app.open({ prepare: instantPlay() });
  await startStyle(first, "dominican");
  const second = await first.context().newPage();
  await second.goto(first.url());
  for (const [playing, watching] of [[first, second], [second, first]]) {
    await playTurn(playing);
    await waitForPhase(playing, "turn");
    await waitForMoveAfter(watching, (await movesShown(playing)) - 1);
    assert.deepEqual(await position(watching), await position(playing));
  }
});

test("a tab that slept through another's moves cannot undo them", async ({ app }) => {
  const first = await app.open({ prepare: instantPlay() });
  await startStyle(first, "dominican");
  const stale = await openStaleTab(first);
  await waitForPhase(stale, "turn");
  await playTurn(first);
  await playTurn(first);
  await waitForPhase(first, "turn");
  const saved = await stored(first, "match");

  await playTurn(stale);
  await waitForMoveAfter(stale, saved.game.version - 1);
  assert.deepEqual(await position(stale), await position(first));
  assert.deepEqual(await stored(stale, "match"), saved);
});

test("what the first release stored still opens", async ({ app }) => {
  const page = await app.open();
  await storeFixtureAndReload(page, "storage-1.json");

  await page.getByRole("link", { name: /^Continuar/ }).click();
  await playTurn(page);
  await page.getByText("Ñico").first().waitFor();
  await page.goto(`${app.server.url}#/my-table`);
  await page.getByText("1 cambio").waitFor();
  await page.goto(`${app.server.url}#/history`);
  await button(page, "Juego limpio").click();
  await button(page, "Comprobar").click();
  await page.getByText("El reparto fue limpio").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);

  await storeAndReload(page, { "dominoes.history.9": "{}" });
  await page.getByRole("alert").getByText("una partida de tu historial").waitFor();
  await page.getByRole("article").waitFor();
});

test("a room's match that was stored with its seals can still be proved fair", async ({ app }) => {
  const page = await app.open();
  await storeFixtureAndReload(page, "sealed-match-1.json");
  await page.goto(`${app.server.url}#/history`);
  const { holds, words } = await checkFairPlay(page);
  assert.equal(holds, "true");
  assert.match(words, /was fixed before your browser.*just as you saw them/s);
});

// Mexican Train and Chicken Foot in the app: their tables, saves, history and rooms. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "../support/app.js";
import { backUp, restore } from "../support/backups.js";
import { SMALL_PHONE } from "../support/browser.js";
import { button, checkFairPlay, closeSheets, fromMenu, joinTable } from "../support/rooms.js";
import { appIsThere, instantPlay, storeFixture, stored } from "../support/saves.js";
import { look } from "../support/screen-checks.js";
import { byClickEvent, waitForMoveAfter, waitForPhase } from "../support/table.js";
import { playTrainMatch, playTrainTurn, radio, setHouseRule, setTrainTable, startTrainGame, trainPosition } from "../support/train-games.js";

const link = (page, name) => page.getByRole("link", { name });
const goTo = (page, path) => page.goto(new URL(`#/${path}`, page.url()).href);
const totals = (page) => page.locator(".slip-scores dd").allTextContents();

/** Waits for the review, and returns the totals that it gives. */
async function reviewedTotals(page) {
  await page.getByRole("heading", { name: "Was it the tiles?" }).waitFor();
  return (await page.locator(".review-luck tfoot td").allTextContents()).map((cell) => cell.split("→")[1]);
}

test("the United States is offered the games first, and their screen keeps a table's seats, length and house rules", async ({ app }) => {
  const page = await app.open({ ...SMALL_PHONE, prepare: instantPlay() });
  assert.deepEqual((await page.locator(".start-card strong").allTextContents()).slice(0, 2), ["Mexican Train", "Chicken Foot"]);
  await setTrainTable(page, "mexican-train", { seats: 8 });
  assert.deepEqual(await page.getByRole("group", { name: "The bots" }).locator("label").allTextContents(), ["Easy", "Normal", "Hard"]);
  await radio(page, "Hands to play", "7").check();
  await setHouseRule(page, "Tiles each", "15");
  await page.getByRole("alert").getByText("8 players cannot have 15 tiles each from a set of 90").waitFor();
  assert.ok(await button(page, "Play").isDisabled());
  await setHouseRule(page, "Tiles each", "10");
  await setHouseRule(page, "Set", "Double-nine");
  await radio(page, "Hands to play", "All 10").waitFor();
  await page.reload();
  await radio(page, "Hands to play", "7").and(page.locator(":checked")).waitFor();
  await look(page, "train-style");

  await button(page, "Play").click();
  await waitForPhase(page, "turn");
  const { seats, settings } = (await stored(page, "match")).game.rules;
  assert.deepEqual([seats, settings.rounds, settings.set, settings.tiles], [8, "7", "double-nine", "6"]);
  await fromMenu(page);
  await page.getByText("Mexican Train, 7 hands, house rules").waitFor();
  await button(page, "The rules").click();
  await look(page, "train-rules");
});

test("a match against hard bots is checked, counted, and shared as a link and as a record", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startTrainGame(page, "chicken-foot", { seats: 8, hands: 1, level: "Hard" });
  await playTrainMatch(page);
  assert.equal(page.workers().length, 1);
  assert.equal((await checkFairPlay(page)).holds, "true");
  const wentOut = (await page.locator(".dm-ranking [data-own=true] td").first().textContent()) === "+0";
  await link(page, "Review").click();
  const shown = await reviewedTotals(page);
  await look(page, "train-review-eight");
  assert.equal(shown.length, 8);
  const url = await page.getByLabel("Link to this match").inputValue();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the record").click()]);

  await goTo(page, "progress");
  const won = Number(shown[0]) === Math.min(...shown) ? 1 : 0;
  await page.getByRole("heading", { name: "Chicken Foot" }).waitFor();
  assert.deepEqual((await page.locator(".learn-figures dd").allTextContents()).slice(0, 3), [`${won} of 1`, `${Number(wentOut)} of 1`, `${shown[0]}.0`]);
  await look(page, "train-progress");

  const other = await app.open({ url });
  assert.deepEqual(await reviewedTotals(other), shown);
  await goTo(other, "history");
  const file = { name: "match.json", mimeType: "application/json", buffer: readFileSync(await download.path()) };
  await other.locator("[type=file]").first().setInputFiles(file);
  await other.getByRole("heading", { name: "Review: Chicken Foot" }).waitFor();
  await goTo(other, "history");
  await other.getByRole("heading", { name: "Chicken Foot" }).waitFor();
  assert.deepEqual(await totals(other), shown);
  await look(other, "train-history");
});

/** Dismisses any result, uncovers the tiles of whoever is handed the phone, and returns the position. */
async function takePhone(page) {
  if ((await waitForPhase(page, "result", "hand-over")) === "result") await byClickEvent(page, ".dm-sheet [data-primary]");
  await waitForPhase(page, "hand-over");
  assert.equal(await page.locator(".dm-held").count(), 0);
  await byClickEvent(page, ".dm-cover button");
  await waitForPhase(page, "turn");
  return trainPosition(page);
}

test("a stored match of thirteen hands on one phone goes on a week later, in two tabs and from a backup", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await storeFixture(page, "storage-5.json");
  await page.clock.setSystemTime(Number((await stored(page, "match")).id.split("-")[0]) + 7 * 24 * 3600 * 1000);
  await page.reload();
  await appIsThere(page);
  await link(page, /^In progress Chicken Foot/).waitFor();
  await link(page, /^Continue Mexican Train · Hand 2 of 13/).click();
  await takePhone(page);
  await page.locator(".dm").getByText("Grandma").first().waitFor({ state: "attached" });

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  const { moves } = await takePhone(tab);
  await playTrainTurn(tab);
  await waitForMoveAfter(page, moves);
  const left = await takePhone(tab);
  await tab.close();
  await page.reload();
  assert.deepEqual(await takePhone(page), left);

  const other = await app.open({ prepare: instantPlay({ seed: 2 }) });
  assert.match(await restore(other, await backUp(page)), /^Taken: 1 finished match, 2 unfinished matches/);
  await goTo(other, "play/mexican-train");
  assert.deepEqual(await takePhone(other), left);
});

test("the coach counts the unseen tiles, and its move is drawn on the table", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await goTo(page, "preferences");
  await page.getByRole("switch", { name: "Coach" }).check();
  await goTo(page, "");
  await startTrainGame(page, "mexican-train", { seats: 2 });
  while ((await page.locator('.dm-held[data-fits="true"]').count()) < 2) {
    await playTrainTurn(page);
    await waitForPhase(page, "turn");
  }
  await button(page, "Coach").click();
  assert.equal(await page.locator(".coach-counts dd").count(), 13);
  await button(page, "What would you play?").click();
  const [tile] = (await page.getByText(/^I would play/).textContent()).match(/\d+-\d+/);
  await look(page, "train-coach");
  await closeSheets(page);
  assert.equal(await page.locator('.dm-held[data-mark="best"]').getAttribute("data-tile"), tile);
  assert.equal((await stored(page, "match")).coached, true);
});

test("two friends and six bots play in a room, through a reload, and the deal is proved fair", async ({ app }) => {
  const host = await app.open({ prepare: instantPlay() });
  await host.click('a[href="#/friends"]');
  await host.getByLabel("Your name").fill("South");
  await host.getByRole("combobox").first().selectOption({ label: "Mexican Train" });
  await radio(host, "Players", "8").check();
  await setHouseRule(host, "Hands", "1");
  await setHouseRule(host, "Set", "Double-nine");
  await button(host, "Open a table").click();
  const guest = await joinTable(app, await host.locator(".room-code").textContent(), "East", "Sit down");
  await host.locator(".room-table").getByText("East").waitFor();
  assert.equal(await host.locator(".room-seat").count(), 8);
  await look(host, "train-room");

  await host.click(".pinned .primary");
  const reloadAndPlay = async () => {
    await playTrainTurn(guest);
    await guest.reload();
    await playTrainMatch(guest);
  };
  await Promise.all([playTrainMatch(host), reloadAndPlay()]);
  for (const page of [host, guest]) assert.equal((await checkFairPlay(page)).holds, "true");
  await link(guest, "Review").click();
  await guest.getByRole("columnheader", { name: "South" }).waitFor();
  await goTo(host, "history");
  await host.getByRole("heading", { name: "Mexican Train" }).waitFor();
  assert.deepEqual(await totals(host), await reviewedTotals(guest));
});

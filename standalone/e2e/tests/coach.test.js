// The coach and the menu describe the table on the screen, which may lag behind the saved match.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { closeSheet } from "../support/browser.js";
import { button } from "../support/rooms.js";
import { dealt, instantPlay, restartWith, startStyle, store, stored, tiles } from "../support/saves.js";
import { assertAccessible, assertTranslated, look } from "../support/screen-checks.js";
import { byClickEvent, findMove, movesShown, playHand, position, waitForMoveAfter, waitForPhase } from "../support/table.js";

const HANDS = [tiles("6-6 6-5 5-5 5-4 4-4 4-3 3-3"), tiles("6-0 0-0 1-0 1-1 2-1 2-2 2-0")];
const STOCK = tiles("3-0 3-1 3-2 4-0 4-1 4-2 5-0 5-1 5-2 5-3 6-1 6-2 6-3 6-4");
const ONE_TILE_LEFT = { ...dealt(HANDS, STOCK), moves: "6-6 6-0R 6-5L 0-0R 5-5L 1-0R 5-4L 1-1R 4-4L 2-1R 4-3L 2-2R", version: 12 };

/** Opens a match of `style`, and restarts it with `changes` and `preferences`. */
async function openMatch(app, style, { isLastHand, ...changes }, preferences) {
  const page = await app.open({ prepare: instantPlay() });
  await startStyle(page, style);
  await store(page, "preferences", preferences);
  const { game } = await stored(page, "match");
  await restartWith(page, { ...changes, start: game.start.map(() => (isLastHand ? game.rules.settings.target - 1 : 0)) });
  return page;
}

async function assertCountsAreOfTheScreen(page) {
  await page.locator(".coach-counts").waitFor();
  const counts = (await page.locator(".coach-counts dd").allTextContents()).map((text) => +text.slice(1));
  const seen = Object.values(await position(page)).flat();
  assert.deepEqual(counts, [0, 1, 2, 3, 4, 5, 6].map((number) => 7 - seen.filter((tile) => tile.includes(number)).length));
}

/** Makes a move, holds the Board until the saved match has reached `version`, and presses the button `tool`. */
async function moveAndOpen(page, version, tool) {
  await page.evaluate(() => window.clock.hold());
  const before = await movesShown(page);
  for (const selector of await findMove(page)) await byClickEvent(page, selector);
  await waitForMoveAfter(page, before);
  await page.waitForFunction((least) => JSON.parse(localStorage["dominoes.match"]).value.game.version >= least, version);
  await button(page, tool).dispatchEvent("click");
}

test("while bots move, the coach tells of no tile or pass that has yet to be shown", async ({ app }) => {
  const hands = ["6-6 6-5 6-4 5-5 5-4 4-4 4-3", "0-0 1-0 1-1 2-0 2-1 2-2 3-0", "6-3 6-2 3-1 3-2 3-3 4-0 4-1", "6-1 6-0 4-2 5-0 5-1 5-2 5-3"];
  const page = await openMatch(app, "dominican", dealt(hands.map(tiles), []), { board: { speed: "fast" }, coach: true });
  await moveAndOpen(page, 4, "Coach");
  await assertCountsAreOfTheScreen(page);
  assert.equal(await movesShown(page), 1);
  assert.match(await page.getByRole("dialog").innerText(), /Nobody is known to be out.*when you have a choice/s);
  assert.equal(await button(page, "What would you play?").count(), 0);

  await page.evaluate(() => window.clock.release());
  await waitForPhase(page, "turn");
  await button(page, "What would you play?").waitFor();
  await page.getByText("has none of: 6.").waitFor();
  await assertCountsAreOfTheScreen(page);
});

test("on a result, the coach speaks of that hand, and offers no move from the next", async ({ app }) => {
  const page = await openMatch(app, "dominican-1v1", ONE_TILE_LEFT, { board: { speed: "instant" }, coach: true });
  await playHand(page);
  await button(page, "Coach").tap();
  await assertCountsAreOfTheScreen(page);
  assert.match(await page.getByRole("dialog", { name: "Coach" }).innerText(), /This hand is over/);
  assert.equal(await button(page, "What would you play?").count(), 0);
  await assertTranslated(page);
  await assertAccessible(page);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/coach-result.png` });
});

test("the menu offers no check before the Board has shown the end of the match", async ({ app }) => {
  const moves = ONE_TILE_LEFT.moves.split(" ");
  // The bot leads, and has its last tile to play once the player has moved.
  const changes = { ...dealt(HANDS.toReversed(), STOCK), moves: moves.slice(0, 11).join(" "), version: 11, isLastHand: true };
  const page = await openMatch(app, "dominican-1v1", changes, { board: { speed: "fast" } });
  await moveAndOpen(page, 13, "Menu");
  await button(page, "Fair play").dispatchEvent("click");
  await page.getByRole("dialog", { name: "Fair play" }).waitFor();
  assert.equal(await button(page, "Check").count(), 0);
  await page.evaluate(() => window.clock.release());
  await button(page, "Check").waitFor();
});

test("opening the coach on a finished match leaves no mark", async ({ app }) => {
  const page = await openMatch(app, "dominican-1v1", { ...ONE_TILE_LEFT, isLastHand: true }, { board: { speed: "instant" } });
  assert.equal(await playHand(page), "over");
  await store(page, "preferences", { board: { speed: "instant" }, coach: true });
  await page.reload();
  await button(page, "Coach").tap();
  await assertCountsAreOfTheScreen(page);
  await closeSheet(page);
  assert.equal((await stored(page, "match")).coached, undefined);
  await page.goto(`${app.server.url}#/history`);
  assert.doesNotMatch(await page.getByRole("article").innerText(), /With the coach/);
});

test("the coach says what is wrong with the move that was tried, and lights the tiles that it speaks of", async ({ app }) => {
  // Only the 4-2 scores, and that would win the match.
  const hands = ["4-2 4-1 2-1 3-1 5-1", "6-0 6-1 6-2 6-3 6-4", "0-0 1-1 2-2 3-3 5-0", "4-4 1-0 2-0 3-0 4-0"].map(tiles);
  const changes = { ...dealt(hands, tiles("6-6 6-5 5-2 5-3 5-4 5-5 4-3 3-2")), isLastHand: true };
  const page = await openMatch(app, "all-fives", changes, { board: { speed: "instant" }, coach: true });
  const highlighted = () => page.locator(".dm-held:has([data-highlighted])").evaluateAll((elements) => elements.map((element) => element.dataset.tile).sort());
  await byClickEvent(page, '.dm-held[data-tile="4-1"]');
  await byClickEvent(page, '.dm-end[data-arm="L"]');
  await page.getByText("4-1 makes the ends 1 + (4 + 4) = 9, and scores nothing. A multiple of five scores.").waitFor();
  await page.getByText("Find the move that makes 10.").waitFor();
  await look(page, "coach-doubt");
  await button(page, "Take it back").tap();
  assert.deepEqual(await highlighted(), ["4-1"]);

  await button(page, "Coach").tap();
  await button(page, "What would you play?").tap();
  await page.getByText("I would play 4-2 to the 4. 4-2 makes the ends 2 + (4 + 4) = 10, and scores 10.").waitFor();
  await look(page, "coach-hint");
  await closeSheet(page);
  assert.deepEqual(await highlighted(), ["4-1", "4-2"]);
});

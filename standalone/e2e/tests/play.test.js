import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { LAPTOP, SMALL_PHONE } from "../support/browser.js";
import { dealt, instantPlay, restartWith, startNearTheEnd, startStyle, stored, tiles } from "../support/saves.js";
import { assertAccessible, assertFits, assertTranslated } from "../support/screen-checks.js";
import * as table from "../support/table.js";

const button = (page, name) => page.getByRole("button", { name });

test("one tap starts a match, which is played to its end by touch on a phone", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await button(page, /^Play/).tap();
  await table.playMatch(page, table.byTouch);

  const { game } = await stored(page, "match");
  await button(page, "Play again").tap();
  await table.waitForPhase(page, "turn");
  assert.notEqual((await stored(page, "match")).game.secret, game.secret);

  await button(page, "Menu").tap();
  await page.getByRole("link", { name: "Back to the start" }).tap();
  await page.getByRole("link", { name: "History" }).tap();
  await page.getByRole("article").waitFor();
  const scores = await page.getByRole("definition").allTextContents();
  assert.equal(scores.length, 2);
  assert.ok(Math.max(...scores) >= 200, `${scores}`);
});

test("every line style on the start screen plays a hand, and to a winner unless scores are wiped", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  const links = await page.locator('.start-card[href^="#/style/"]').all();
  const [first, second, ...styles] = await Promise.all(links.map((link) => link.getAttribute("href")));
  assert.deepEqual([first, second], ["#/style/mexican-train", "#/style/chicken-foot"]);
  assert.equal(styles.length, 18);
  for (const [index, address] of styles.entries()) {
    const style = address.split("/").at(-1);
    const own = await app.open({ prepare: instantPlay({ seed: index }) });
    await startNearTheEnd(own, style);
    const { rules } = (await stored(own, "match")).game;
    await (rules.settings.reset ? table.playHand(own) : table.playMatch(own));
    await assertTranslated(own);
    assert.equal(rules.style, style);
    await own.close();
  }
});

test("the start screen offers the browser's own style first", async ({ app }) => {
  const page = await app.open({ locale: "en-JM" });
  assert.equal(await page.locator(".start-card").first().getAttribute("href"), "#/style/jamaican");
});

test("R30: the lead is handed to the partner with one tap", async ({ app }) => {
  const page = await app.open({ ...SMALL_PHONE, prepare: instantPlay() });
  await startStyle(page, "jamaican");
  const all = [0, 1, 2, 3, 4, 5, 6].flatMap((high) => [...Array(high + 1).keys()].map((low) => `${high}-${low}`));
  const hands = [0, 1, 2, 3].map((seat) => all.filter((_, index) => index % 4 === seat));
  await restartWith(page, { deals: [{ hands, stock: [], leader: "p1", lowLeft: false }] });
  await assertAccessible(page);
  await button(page, /^Let .* lead$/).tap();
  await table.waitForMoveAfter(page, 1);
  const [first, lead] = (await stored(page, "match")).game.moves.split(" ");
  assert.deepEqual([first, hands[2].includes(lead)], ["hand-over", true]);
});

test("a dragged tile lands on its end, and one that does not fit comes back", async ({ app }) => {
  const page = await app.open({ ...LAPTOP, prepare: instantPlay() });
  await startStyle(page, "dominican", { level: "Easy" });
  const misfit = page.locator('.dm-held[data-fits="false"]');
  const canChoose = async () =>
    (await table.position(page)).line.length > 0 && (await table.findMove(page)).length === 2;
  while (!(await canChoose())) {
    await table.playTurn(page);
    await table.waitForPhase(page, "turn");
  }
  const before = await table.position(page);
  const [tile, end] = await table.findMove(page);

  await table.drag(page, misfit.first(), page.locator(end));
  await page.locator('.dm-held[data-refused="true"]').waitFor();
  assert.deepEqual(await table.position(page), before);

  await table.drag(page, page.locator(tile), page.locator(end));
  await page.locator(tile.replace("dm-held", "dm-laid")).waitFor();
  assert.equal((await table.position(page)).rack.length, before.rack.length - 1);
});

test("the tiles that stay in the rack are not made anew, which would replay their arrival", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startStyle(page, "dominican-1v1");
  const hands = [tiles("6-6 6-5 5-5 5-4 4-4 4-3 0-0"), tiles("6-0 3-3 1-0 1-1 2-1 2-2 2-0")];
  const stock = tiles("3-0 3-1 3-2 4-0 4-1 4-2 5-0 5-1 5-2 5-3 6-1 6-2 6-3 6-4");
  await restartWith(page, { ...dealt(hands, stock), moves: "6-6 6-0R", version: 2 });
  const elements = await page.$$(".dm-held");
  await table.byClickEvent(page, '.dm-held[data-tile="0-0"]');
  await table.byClickEvent(page, '.dm-end[data-arm="R"]');
  await page.locator('.dm-laid[data-tile="0-0"]').waitFor();

  const stayed = (all) => all.filter((held) => held.isConnected).map((held) => held.dataset.tile);
  assert.deepEqual(await page.evaluate(stayed, elements), tiles("4-3 4-4 5-4 5-5 6-5"));
});

test("an empty table, a rack of 21 and an empty boneyard all work on a small phone", async ({ app }) => {
  const page = await app.open({ ...SMALL_PHONE, prepare: instantPlay() });
  await startStyle(page, "dominican-1v1");
  const sixes = tiles("6-6 6-5 6-4 6-3 6-2 6-1 5-5");
  const low = tiles("0-0 1-0 1-1 2-0 2-1 2-2 3-0");
  const stock = tiles("3-1 3-2 3-3 4-0 4-1 4-2 4-3 4-4 5-0 5-1 5-2 5-3 5-4 6-0");

  await restartWith(page, dealt([sixes, low], stock));
  assert.deepEqual((await table.position(page)).line, []);
  await page.getByRole("img", { name: "The table is empty." }).waitFor({ state: "attached" });
  await assertAccessible(page);
  await table.playTurn(page, table.byTouch);

  await restartWith(page, dealt([low, sixes], stock));
  for (let draws = 0; draws < stock.length; draws++) await table.playTurn(page);
  await table.waitForPhase(page, "turn");
  assert.equal((await table.position(page)).rack.length, 21);
  assert.ok(await button(page, "Boneyard: 0").isDisabled());
  await assertFits(page);
  await assertAccessible(page);
  await table.playTurn(page, table.byTouch);
  assert.ok((await table.position(page)).line.includes("6-0"));
});

test("going out leaves an empty rack, and the next deal fills it", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startStyle(page, "dominican-1v1");
  const hands = [tiles("6-6 6-5 5-5 5-4 4-4 4-3 3-3"), tiles("6-0 0-0 1-0 1-1 2-1 2-2 2-0")];
  const stock = tiles("3-0 3-1 3-2 4-0 4-1 4-2 5-0 5-1 5-2 5-3 6-1 6-2 6-3 6-4");
  const moves = "6-6 6-0R 6-5L 0-0R 5-5L 1-0R 5-4L 1-1R 4-4L 2-1R 4-3L 2-2R";
  await restartWith(page, { ...dealt(hands, stock), moves, version: 12 });
  await table.playHand(page);
  assert.deepEqual((await table.position(page)).rack, []);
  await assertAccessible(page);
  await table.nextHand(page);
  assert.equal((await table.position(page)).rack.length, 7);
});

test("hard bots think in a worker", async ({ app }) => {
  const prepare = async (context) => {
    await instantPlay()(context);
    await context.addInitScript(recordAnswers);
  };
  const page = await app.open({ prepare });
  await startStyle(page, "dominican", { level: "Hard" });
  // The first round starts the worker.
  await table.playTurn(page);
  await table.waitForPhase(page, "turn");
  await page.waitForFunction(() => window.answers.includes("ready"));
  await page.evaluate(() => (window.answers = []));
  const before = await table.movesShown(page);
  await table.playTurn(page);
  await table.waitForPhase(page, "turn");
  const answers = await page.evaluate(() => window.answers);
  assert.equal(answers.length, (await table.movesShown(page)) - before - 1);
  assert.ok(answers.every((answer) => JSON.parse(answer).type), `${answers}`);
});

function recordAnswers() {
  window.answers = [];
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => window.answers.push(data));
    }
  };
}

test("a number field keeps what is typed, and refuses what is not a whole number in its range", async ({ app }) => {
  const page = await app.open({ url: `${app.server.url}#/my-table` });
  await page.locator("summary", { hasText: "Winning the match" }).click();
  await page.getByRole("combobox", { name: "Play to" }).selectOption({ label: "Another number…" });
  const field = page.getByRole("textbox", { name: /Play to/ });
  for (const typed of ["1.5", "1,5", "-5", "1000", "1e2"]) {
    await field.clear();
    await field.pressSequentially(typed);
    await page.getByRole("alert").getByText("a whole number from 1 to 999").waitFor();
    assert.deepEqual([await field.inputValue(), await button(page, "Play").isDisabled()], [typed, true]);
  }
  await field.fill("015");
  await button(page, "Play").click();
  await table.waitForPhase(page, "turn");
  assert.equal((await stored(page, "match")).game.rules.settings.target, "15");
});

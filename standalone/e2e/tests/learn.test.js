// Lessons, the coach, puzzles, the daily deal and progress. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "../support/app.js";
import { LAPTOP, SMALL_PHONE } from "../support/browser.js";
import { doStep, scriptOf } from "../support/lessons.js";
import { button } from "../support/rooms.js";
import { instantPlay, startStyle, store, stored } from "../support/saves.js";
import { assertTranslated, look } from "../support/screen-checks.js";
import { byClickEvent, byTouch, findMove, movesShown, playHand, playMatch, waitForPhase } from "../support/table.js";

const { SHOTS } = process.env;

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const rows = (path) => read(path).trim().split("\n").map((line) => line.split(" "));
const LESSONS = rows("../../app/src/learn/lessons.txt").map(([id, answer, other]) => ({ id, answer, other }));
const PUZZLES = rows("../../app/web/assets/puzzles.data").map(([theme, , answer, other]) => ({ theme, answer, other }));
const SAVED = JSON.parse(read("../fixtures/learning-1.json"));

/** Makes a move that is written as in a record. */
async function playMove(page, move, press = byTouch) {
  await waitForPhase(page, "turn");
  if (move === "pass") return press(page, ".dm-bar button");
  await press(page, `.dm-held[data-tile="${move.slice(0, 3)}"]`);
  await press(page, `.dm-end[data-arm="${move[3]}"]`);
}

const waitForVerdict = (page, which) => page.locator(`.drill[data-verdict="learn-${which}"]`).waitFor();
const goToNext = (page) => page.click(".drill .primary");
const storeProgress = async (page) => {
  for (const [name, value] of Object.entries(SAVED)) await store(page, name, value);
};

/** Plays until the coach warns about a move. Returns how many moves had been shown by then. */
async function playUntilWarned(page) {
  for (;;) {
    if ((await waitForPhase(page, "turn", "result")) === "result") {
      await byClickEvent(page, ".dm-sheet [data-primary]");
      await waitForPhase(page, "turn", "waiting");
      continue;
    }
    const before = await movesShown(page);
    for (const selector of await findMove(page)) await byClickEvent(page, selector);
    await page.waitForFunction((seq) => document.querySelector("dialog[open]") || document.querySelector(".dm").dataset.seq > seq, before);
    if (await page.locator("dialog[open]").count()) return before;
  }
}

test("every other lesson refuses a wrong move, takes the right one, and leads to the next", async ({ app }) => {
  const page = await app.open({ ...LAPTOP, url: `${app.server.url}#/learn/double`, prepare: instantPlay() });
  for (const [index, { id, answer, other }] of LESSONS.entries()) {
    await page.waitForURL(new RegExp(`/${id}$`));
    if (LESSONS[index - 1]?.id !== id) for (const step of scriptOf(id)) await doStep(page, step, byClickEvent);
    await page.locator('.drill[data-verdict=""]').waitFor();
    await playMove(page, other, byClickEvent);
    await waitForVerdict(page, "wrong");
    if (index % 2) await button(page, "Show me").click();
    if (index === 9) await look(page, "laptop-lesson");
    await (index % 2 ? page.click(".dm-ghost") : playMove(page, answer, byClickEvent));
    await waitForVerdict(page, "right");
    await assertTranslated(page);
    await goToNext(page);
  }
  await page.waitForURL(/#\/learn$/);
  await page.locator(".learn-tick").nth(8).waitFor();
});

test("the coach counts, advises and offers a move back before it is made, and the match is marked", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await store(page, "preferences", { board: { speed: "instant" }, coach: true });
  await page.reload();
  await startStyle(page, "puerto-rican-200");
  assert.equal((await stored(page, "match")).coached, undefined);
  const shown = await playUntilWarned(page);
  assert.equal((await stored(page, "match")).game.version, shown);
  await button(page, "Take it back").tap();
  await button(page, "Coach").tap();
  const counts = (await page.locator(".coach-counts dd").allTextContents()).map((text) => +text.slice(1));
  const seen = await page.locator(".dm-held, .dm-laid").evaluateAll((elements) => elements.map((element) => element.dataset.tile));
  assert.deepEqual(counts, [0, 1, 2, 3, 4, 5, 6].map((number) => 7 - seen.filter((tile) => tile.includes(number)).length));
  await button(page, "What would you play?").tap();
  await page.getByText(/^I would play \d-\d/).waitFor();
  await button(page, "Close").tap();
  if (SHOTS) await page.screenshot({ path: `${SHOTS}/coach-advice.png` });

  assert.equal(await playUntilWarned(page), shown);
  await page.addLocatorHandler(button(page, "Play it anyway"), (control) => control.click());
  await button(page, "Menu").click();
  await button(page, "Preferences").click();
  await page.getByRole("switch", { name: "Coach" }).uncheck();
  await page.reload();
  await playMatch(page);
  await page.goto(`${app.server.url}#/history`);
  await page.getByText("With the coach").waitFor();
});

test("a mistake from the history comes back as a puzzle, and a backup takes all progress along", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startStyle(page, "puerto-rican-200");
  await playMatch(page);
  await page.goto(`${app.server.url}#/progress`);
  await page.getByText(/of your \d+ mistakes/).waitFor();
  await page.getByRole("link", { name: "Your own mistakes" }).tap();
  await page.getByRole("link", { name: "Next mistake" }).tap();
  await waitForPhase(page, "turn");
  await button(page, "Hint").tap();
  for (const selector of await findMove(page)) await byClickEvent(page, selector);
  await waitForVerdict(page, "wrong");
  await button(page, "Show me").tap();
  await page.tap('.dm-ghost[data-mark="best"]');
  await waitForVerdict(page, "right");

  await page.goto(`${app.server.url}#/puzzles/1`);
  await page.getByText("Puzzle 1 ·").waitFor();
  await playMove(page, PUZZLES[0].answer);
  await waitForVerdict(page, "right");
  await page.goto(`${app.server.url}#/history`);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save a backup").tap()]);
  const other = await app.open({ url: `${app.server.url}#/history` });
  await other.getByLabel(/^Restore/).setInputFiles(await download.path());
  await other.getByRole("article").waitFor();
  await other.goto(`${app.server.url}#/puzzles`);
  await other.getByText(`1 of ${PUZZLES.length} solved`).waitFor();
  await other.getByText(/^1 of \d\d? solved/).first().waitFor();
});

test("the daily deal is the same for everybody on a date, keeps a streak, and its line names no tile", async ({ app }) => {
  const play = async (page, time) => {
    await page.clock.setFixedTime(time);
    await page.goto(`${app.server.url}#/daily`);
    await page.reload();
    await page.getByRole("link", { name: "Play today’s hand" }).tap();
    await waitForPhase(page, "turn");
    await page.reload();
    assert.equal(await playHand(page), "over");
    await page.getByRole("link", { name: "See how you did" }).tap();
    return page.locator(".daily-line").innerText();
  };
  const [east, west] = await Promise.all(
    ["Indian/Mauritius", "America/Jamaica"].map((timezoneId, seed) => app.open({ timezoneId, prepare: instantPlay({ seed }) })),
  );
  const line = await play(east, "2027-02-28T01:00+04:00");
  assert.equal(await play(west, "2027-02-28T23:00-05:00"), line);
  assert.deepEqual(await stored(west, "daily.2027-02-28"), await stored(east, "daily.2027-02-28"));
  assert.match(line, /^Daily deal · February 28, 2027 · [\w ]+ the hard bot · 1 day in a row · http\S+#\/daily$/);
  assert.match(await play(east, "2027-03-01T12:00+04:00"), /2 days in a row/);
  assert.match(await play(east, "2027-03-03T12:00+04:00"), /1 day in a row/);
  await east.getByRole("link", { name: "Review" }).tap();
  await east.getByText("The best move in").waitFor();
});

test("what was learned is kept in format 1", async ({ app }) => {
  const page = await app.open();
  await page.clock.setFixedTime("2027-01-02T12:00");
  await storeProgress(page);
  for (const [path, text] of [["daily", "1 day in a row"], ["progress", "Paler bars"], ["history", "With the coach"], ["puzzles", /^1 of \d{3} solved/]]) {
    await page.goto(`${app.server.url}#/${path}`);
    await page.getByText(text).waitFor();
  }
  assert.equal(await page.getByRole("alert").count(), 0);
});

for (const [locale, name] of [["en-JM", "Dominoes"], ["es-DO", "Dominó"], ["fr-HT", "Dominos"], ["pt-BR", "Dominó"]]) {
  test(`offline in ${locale}, on a small phone, every screen that teaches is whole and accessible`, async ({ app }) => {
    const server = await app.serve();
    const code = locale.slice(0, 2);
    const page = await app.open({ ...SMALL_PHONE, url: server.url, locale, prepare: instantPlay() });
    const isCached = async (ending) => {
      const cached = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return navigator.serviceWorker.controller && cached.flat().some(({ url }) => url.endsWith(ending));
    };
    await expect.poll(() => page.evaluate(isCached, code === "en" ? "puzzles.data" : `${code}.ftl`)).toBeTruthy();
    await storeProgress(page);
    await store(page, "preferences", { board: { speed: "instant" }, coach: true });
    await server.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await page.locator(`html[lang=${code}]`).getByRole("heading", { name, exact: true }).waitFor();

    const lookAt = (name) => look(page, `${code}-${name}`);
    const visit = async (path, ready) => {
      await page.goto(`${server.url}#/${path}`);
      await page.locator(ready).first().waitFor();
      await lookAt(path.replace("/", "-") || "start");
    };
    await visit("", ".start-learn");
    await visit("learn", ".learn-tick");
    await visit("learn/double", ".drill");
    await visit("progress", ".progress-chart");
    await visit("puzzles", 'a[href^="#/mistake"]');
    const number = PUZZLES.findIndex(({ theme }) => theme === "count") + 1;
    await visit(`puzzles/${number}`, ".drill");
    await page.tap(".drill .button");
    await playMove(page, PUZZLES[number - 1].other);
    await waitForVerdict(page, "wrong");
    await lookAt("wrong");
    await playMove(page, PUZZLES[number - 1].answer);
    await waitForVerdict(page, "right");
    await lookAt("right");
    await visit("daily", ".daily");
    await page.tap(".daily .primary");
    await playHand(page);
    await lookAt("daily-over");
    assert.equal(await page.locator(".dm-reset").count(), 0, "one hand is no shutout");
    await visit("daily", ".daily-line");

    await page.goto(`${server.url}#/`);
    await startStyle(page, "cuban");
    await playUntilWarned(page);
    await lookAt("doubt");
    await page.tap("dialog .primary");
    await page.tap(".dm-tools button");
    await page.tap("dialog .primary");
    await page.locator("dialog [role=status]:not(:empty)").waitFor();
    await lookAt("coach");
  });
}

test("a language that cannot be fetched says so, and comes once it can", async ({ app }) => {
  let isDown = true;
  const prepare = (context) => context.route("**/fr.ftl", (route) => (isDown ? route.abort() : route.continue()));
  const page = await app.open({ prepare, serviceWorkers: "block", expectedErrors: /Failed to load/ });
  await button(page, "English").tap();
  await page.getByLabel("Français").tap();
  await page.getByRole("alert").getByText("it needs a connection").waitFor();
  isDown = false;
  await button(page, "Try again").tap();
  await page.getByRole("dialog", { name: "Langue" }).waitFor();
});

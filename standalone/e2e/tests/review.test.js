import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "../support/app.js";
import { LAPTOP, PHONE, SMALL_PHONE, closeSheet } from "../support/browser.js";
import { joinTable, openTable } from "../support/rooms.js";
import { instantPlay, startNearTheEnd, startStyle, store, stored } from "../support/saves.js";
import { assertAccessible, assertFits, assertTranslated, look } from "../support/screen-checks.js";
import { dominoes, scratchDirectory } from "../support/server.js";
import { serveFiles } from "../support/static-server.js";
import { playMatch, playTurn, position, waitForPhase } from "../support/table.js";

/** All Fives, in which the second seat passes up the 5-0 that would have won. */
const MISSED_WIN = JSON.stringify({
  format: 1,
  style: "all-fives",
  seats: 2,
  options: { tiles: "5" },
  names: ["<b>South</b>", "North"],
  start: [230, 240],
  hands: [
    {
      deal: [
        ["5-5", "1-0", "2-0", "3-0", "4-0"],
        ["5-0", "2-1", "3-1", "4-1", "5-1"],
      ],
      moves: ["5-5", "5-1R"],
    },
  ],
});

const recordIn = (name) => readFile(new URL(`../records/${name}.json`, import.meta.url));
const button = (page, name) => page.getByRole("button", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name });
const everythingStored = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
const figures = (page) => page.locator(".review-figures dd").allTextContents();

async function importText(page, text) {
  await page.goto(new URL("#/history", page.url()).href);
  const file = { name: "match.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("label", { hasText: /Open a record file|Abrir un archivo/ }).locator("input").setInputFiles(file);
}

async function assertScreenChecks(page) {
  await assertAccessible(page);
  await assertTranslated(page);
  await assertFits(page, { mayScrollDown: true });
}

test("from the end of a match, through its review, to a link in a fresh browser", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay(), permissions: ["clipboard-read", "clipboard-write"] });
  await startNearTheEnd(page, "dominican");
  const { rack: dealt } = await position(page);
  await playMatch(page);
  const { line } = await position(page);
  await page.getByRole("link", { name: "Review" }).tap();
  await heading(page, "Was it the tiles?").waitFor();
  await page.getByText(/^You: .*mistake/).waitFor();
  await page.locator('.dm-ghost[data-mark="best"]').waitFor();
  await assertScreenChecks(page);
  await page.getByRole("slider").press("Home");
  assert.deepEqual(await position(page), { rack: dealt, line: [] });

  await test.step("it steps, scrubs and jumps", async () => {
    const slider = page.getByRole("slider", { name: "Move" });
    await button(page, "Next move").tap();
    await page.getByText(/: 6-6 to lead/).first().waitFor();
    await slider.press("End");
    await waitForPhase(page, "over");
    assert.deepEqual((await position(page)).line.sort(), line.sort());
    await page.getByText("How it adds up").tap();
    await page.locator(".dm-sums tfoot").first().waitFor();
    await assertAccessible(page);

    await slider.tap();
    const [last, middle] = await slider.evaluate(({ max, value }) => [Number(max), Number(value)]);
    assert.ok(Math.abs(middle - last / 2) <= 1, `${middle} of ${last}`);

    assert.equal(await page.locator(".review-turn").count(), 3);
    const turn = page.locator(".review-turn").first();
    const [, where, ...chances] = (await turn.textContent()).match(/(Hand \d+, (?:move \d+|the deal)).*?(\d+%) → (\d+%)/);
    await turn.tap();
    await page.locator(".review-steps").getByText(where, { exact: true }).waitFor();
    assert.ok(chances.includes(await page.locator(".review-chance strong").textContent()));
    await slider.press("Home");
  });

  await test.step("it shows one seat's tiles, or all", async () => {
    const faces = () => page.locator(".dm .dm-face").count();
    const own = await faces();
    await button(page, "All tiles up").tap();
    assert.equal(await faces(), own + 21);
    await assertAccessible(page);
    await button(page, "All tiles up").tap();
    await page.getByRole("combobox", { name: "Seat" }).selectOption({ index: 1 });
    const { rack } = await position(page);
    assert.ok(rack.length === 7 && !rack.some((tile) => dealt.includes(tile)));
    await page.getByRole("combobox", { name: "Seat" }).selectOption({ index: 0 });
  });

  await test.step("trying it again is marked as practice, and saves nothing", async () => {
    const saved = await everythingStored(page);
    await button(page, "Next choice").tap();
    const positionAtChoice = await position(page);
    await button(page, "Try it again").tap();
    await waitForPhase(page, "turn");
    assert.deepEqual(await position(page), positionAtChoice);
    assert.doesNotMatch(await page.innerText("body"), /Fingerprint|[\dA-F]{4}-[\dA-F]{4}/);
    await page.getByText("Practice:").waitFor();
    await assertAccessible(page);
    await playTurn(page);
    await playMatch(page);
    await button(page, "Back to the review").tap();
    await heading(page, "Was it the tiles?").waitFor();
    assert.equal(await everythingStored(page), saved);

    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await button(page, "Try it again").tap();
      await page.getByText("Practice:").waitFor();
      await comeBack();
      await heading(page, "Was it the tiles?").waitFor();
      assert.deepEqual(await position(page), positionAtChoice);
    }
  });

  await test.step("the saved record is graded alike on the command line", async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the record").tap()]);
    const record = await readFile(await download.path());
    assert.match(dominoes(["replay", "-"], record), /Won by/);
    const own = JSON.parse(dominoes(["review", "-", "--json"], record)).moves.filter(({ seat }) => seat === 0);
    const [best, mistakes] = await figures(page);
    assert.equal(best, `${own.filter((move) => move.played === move.best).length}/${own.length}`);
    assert.equal(Number(mistakes), own.filter((move) => move.mistake).length);
  });

  await test.step("the link opens from plain files in a fresh browser, in its language", async () => {
    await button(page, "Copy the link").tap();
    await page.getByText("Link copied.").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.length <= 2000, `${link.length} characters`);

    const directory = scratchDirectory();
    dominoes(["export", directory]);
    const files = await serveFiles(directory);
    app.after(files.stop);
    const friend = await app.open({ ...LAPTOP, locale: "es-DO", url: files.url + new URL(link).hash.replace(/.{9}$/, " $&") });
    await heading(friend, "¿Fueron las fichas?").waitFor();
    assert.deepEqual(await figures(friend), await figures(page));
    await friend.getByRole("slider").press("Home");
    assert.deepEqual((await position(friend)).rack, dealt);
    await friend.getByText("Probabilidad, con todo a la vista: Jugador 1").waitFor();
    await assertScreenChecks(friend);

    await friend.goto(files.url + new URL(link).hash.slice(0, -9));
    await friend.getByRole("alert").getByText("Este enlace está dañado").waitFor();
    await assertScreenChecks(friend);
  });
});

test("an imported record shows its arithmetic, and a mistake with its reason", async ({ app }) => {
  const page = await app.open(SMALL_PHONE);
  await importText(page, MISSED_WIN);
  await page.getByRole("combobox", { name: "Seat" }).selectOption("North");
  await page.locator(".review-mistake").tap();
  const panel = page.getByRole("region", { name: "This move" });
  await panel.getByText("The ends make 10, which scores 10 for <b>South</b>.").waitFor();
  await panel.getByText("5-0 makes the ends 0 + (5 + 5) = 10, and scores 10. 5-1 makes the ends (5 + 5) + 1 = 11, and scores nothing.").waitFor();
  assert.match(await panel.innerText(), /Mistake.*5-1 to the 5.*5-0 to the 5/is);
  await assertScreenChecks(page);
});

test("a damaged file gets a plain message, and costs only its own record", async ({ app }) => {
  const page = await app.open();
  await importText(page, "not a record");
  await page.getByText("This file is damaged").waitFor();
  await assertScreenChecks(page);
  await closeSheet(page);

  await importText(page, " ".repeat(2 ** 20) + MISSED_WIN);
  await page.getByText("This file is too large").waitFor();
  await closeSheet(page);

  await importText(page, `${MISSED_WIN.replace("5-1R", "2-1R")}\n${MISSED_WIN}`);
  await page.getByText("Record 1 is damaged in hand 1, at move 2.").waitFor();
  await page.getByRole("link", { name: "2. All Fives" }).tap();
  await heading(page, "Review: All Fives").waitFor();

  await importText(page, MISSED_WIN.replace('"format":1', '"format":2'));
  await page.getByText("comes from a newer version").waitFor();
  assert.equal(await page.getByRole("article").count(), 1);

  await page.goto(`${app.server.url}#/review/1-1`);
  await page.getByText("This match is not in the history").waitFor();
});

test("a file's text is read as the command line reads it, or refused, and never patched", async ({ app }) => {
  const page = await app.open();
  const text = MISSED_WIN.replace("North", "Ñico");
  await importText(page, Buffer.from(text, "latin1"));
  await page.getByText("not UTF-8").waitFor();
  await closeSheet(page);
  await importText(page, Buffer.from(`\ufeff${text}`, "utf16le"));
  await page.getByRole("combobox", { name: "Seat" }).selectOption("Ñico");
});

test("without its worker the page makes the review itself", async ({ app }) => {
  const expectedErrors = /Failed to load|ERR_FAILED/;
  const page = await app.open({ serviceWorkers: "block", expectedErrors });
  await page.context().route("**/worker-start.js", (route) => route.abort());
  await importText(page, MISSED_WIN);
  await heading(page, "Turning points").waitFor();
  assert.equal(page.workers().length, 0);
});

test("it opens on the worst mistake, with both moves, the reason and its buttons on one screen", async ({ app }) => {
  const page = await app.open({ ...PHONE, viewport: { width: 412, height: 915 } });
  await importText(page, await recordIn("same-tile"));
  await page.getByRole("combobox", { name: "Seat" }).selectOption("Player 4");
  await page.getByText("Player 4: 2 mistakes.").waitFor();
  const panel = page.getByRole("region", { name: "This move" });
  assert.match(await panel.innerText(), /4-1 to the 4.*4-1 to the 1.*4-1 to the 1 \w+.*4-1 to the 4 \w+/s);
  assert.equal(await page.locator(".dm-ghost").count(), 2);
  await page.evaluate(() => scrollTo(0, 0));
  const paper = await panel.boundingBox();
  const tile = await page.locator(".dm-laid").first().boundingBox();
  assert.ok(paper.y + paper.height <= 915 && Math.min(tile.width, tile.height) >= 22, JSON.stringify([paper, tile]));
  await button(page, "Next mistake").tap();
  await panel.getByText("6-6 to the 6").waitFor();
});

test("a mistake that costs the match and no points says what it cost", async ({ app }) => {
  const page = await app.open();
  await importText(page, await recordIn("zero-loss"));
  await heading(page, "Turning points").waitFor();
  const costs = [];
  for (const index of [0, 1]) {
    await page.getByRole("combobox", { name: "Seat" }).selectOption({ index });
    await page.getByText(`Player ${index + 1}:`).first().waitFor();
    costs.push(...(await page.locator(".review-mistake strong").allTextContents()));
  }
  assert.ok(costs.length > 0 && costs.every((cost) => /[1-9]/.test(cost)), `${costs}`);
});

test("every seat's mistake has a reason or a typical hand, and its cost is kept apart from the chart", async ({ app }) => {
  const page = await app.open(SMALL_PHONE);
  const record = await recordIn("zero-loss");
  const graded = JSON.parse(dominoes(["review", "-", "--json"], record));
  await importText(page, record);
  await heading(page, "Turning points").waitFor();
  const panel = page.getByRole("region", { name: "This move" });
  const kindsSeen = new Set();
  for (const seat of [0, 1]) {
    await page.getByRole("combobox", { name: "Seat" }).selectOption({ index: seat });
    for (const [index, { hand, move, reason }] of graded.moves.filter((grade) => grade.seat === seat && grade.mistake).entries()) {
      await page.locator(".review-mistake").nth(index).tap();
      await page.locator(".review-steps").getByText(`Hand ${hand + 1}, ${move ? `move ${move}` : "the deal"}`, { exact: true }).waitFor();
      await (reason ? page.locator(".dm [data-highlighted]").first() : button(panel, "See the moves")).waitFor();
      const words = await panel.innerText();
      assert.doesNotMatch(words, /\byou/i);
      assert.match(words, /On what the player could see/);
      const chart = await page.getByText("The chart knows the hidden tiles").innerText();
      const [, before, after] = chart.match(/(\d+)% \S+ (\d+)%/).map(Number);
      assert.equal(await page.locator(".review-chance strong").textContent(), `${before}%`);
      assert.equal(chart.includes("did no harm"), after >= before);

      const kind = reason ? "reason" : "example";
      if (kindsSeen.has(kind)) continue;
      kindsSeen.add(kind);
      await look(page, `review-${kind}`);
      if (reason) continue;
      await button(panel, "See the moves").tap();
      await page.getByText("The unseen tiles here are a guess").waitFor();
      await look(page, "review-example-moves");
      await closeSheet(page);
    }
  }
  assert.equal(kindsSeen.size, 2);
});

test("at a table, Try it again keeps the call back and the chat in reach", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Puerto Rican 200", { rules: { target: "100" } });
  const north = await joinTable(app, code, "North", "Sit down");
  await button(south, "Add bots and deal").click();
  await Promise.all([playMatch(south), playMatch(north)]);
  await north.getByRole("link", { name: "Review" }).click();
  await north.getByText("The best move in").waitFor();
  await button(north, "Try it again").click();
  await north.getByText("Practice:").waitFor();
  await button(north, "Talk").click();
  await north.getByLabel("Message").fill("One moment");
  await button(north, "Send").click();
  await north.locator(".chat-lines").getByText("One moment").waitFor();
  await closeSheet(north);
  await north.getByText("Practice:").waitFor();
  await button(south, "Play again").click();
  const returnLink = north.getByRole("link", { name: /back to the table/ });
  await returnLink.waitFor();
  await look(north, "practice-called-back");
  const link = await returnLink.boundingBox();
  const table = await north.locator(".dm").boundingBox();
  assert.ok(link.y >= 0 && link.y + link.height <= table.y, JSON.stringify([link, table]));
  await returnLink.click();
  await button(north, "Play again").waitFor();
});

test("a record with an altered secret opens with a warning, and a file of 260 KB opens", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startStyle(page, "cuban", { level: "Easy" });
  await playMatch(page);
  const { record } = await stored(page, `history.${(await stored(page, "match")).id}`);
  await importText(page, JSON.stringify({ ...record, secret: "5a".repeat(32) }));
  await page.getByRole("alert").getByText("has been altered").waitFor();

  await importText(page, JSON.stringify({ ...JSON.parse(MISSED_WIN), meta: "x".repeat(260_000) }));
  await heading(page, "Turning points").waitFor();
});

test("faces and team names reach the review, and You follows the language", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await store(page, "preferences", { board: { speed: "instant" }, names: ["", "Tía", "", ""], teams: ["", "Primos"] });
  await page.reload();
  await startNearTheEnd(page, "dominican");
  const face = () => page.locator('.dm-seat[data-seat="p2"] .dm-portrait').innerHTML();
  const atTheTable = await face();
  await playMatch(page);
  await page.goto(`${app.server.url}#/`);
  await button(page, "English").tap();
  await page.getByLabel("Español").tap();
  await closeSheet(page);
  await page.getByRole("link", { name: "Historial" }).tap();
  assert.match(await page.getByRole("article").innerText(), /Tú y .*Primos/s);
  await page.getByRole("link", { name: "Análisis" }).tap();
  await page.getByRole("slider").press("Home");
  assert.equal(await face(), atTheTable);
  await page.locator(".dm-paper").getByText("Primos").waitFor();
});

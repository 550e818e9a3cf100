// What a puzzle says of a wrong move and of the right one. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "../support/app.js";
import { LANDSCAPE, LAPTOP, PHONE, SMALL_PHONE } from "../support/browser.js";
import { button } from "../support/rooms.js";
import { instantPlay, store, stored } from "../support/saves.js";
import { assertFits, look } from "../support/screen-checks.js";
import { byClickEvent, position, waitForPhase } from "../support/table.js";

const PUZZLES = readFileSync(new URL("../../app/web/assets/puzzles.data", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line, index) => {
    const [theme, , answer, other, link] = line.split(" ");
    return { number: index + 1, theme, answer, other, link, record: Buffer.from(link, "base64url").toString("latin1") };
  });
const THEMES = [...new Set(PUZZLES.map(({ theme }) => theme))];

const findPuzzle = (theme, style = "") => PUZZLES.find((puzzle) => puzzle.theme === theme && puzzle.record.includes(style));
const panel = (page) => page.locator(".drill [role=status]");
const highlighted = (page) => page.locator("[data-tile]:has([data-highlighted])").evaluateAll((elements) => elements.map((element) => element.dataset.tile));
const tilesBesideReason = async (page) => (await page.locator(".drill .small-tiles").evaluateAll((elements) => elements.map((element) => element.ariaLabel))).map((label) => label.split(", "));

async function open(page, { number }) {
  await page.goto(new URL(`#/puzzles/${number}`, page.url()).href);
  await expect(panel(page).locator("small")).toContainText(` ${number} ·`);
  await waitForPhase(page, "turn");
}

/** Makes a move that is written as in a record, and waits for the puzzle's panel to change. */
async function playMove(page, move) {
  const before = await panel(page).innerHTML();
  await waitForPhase(page, "turn");
  await byClickEvent(page, `.dm-held[data-tile="${move.slice(0, 3)}"]`);
  await byClickEvent(page, `.dm-end[data-arm="${move[3]}"]`);
  await expect.poll(() => panel(page).innerHTML()).not.toBe(before);
}

test("a wrong move gets its own reason, a second miss brings the hint, and a third the answer", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  const puzzle = findPuzzle("double");
  const [right, wrong] = [puzzle.answer, puzzle.other].map((move) => move.slice(0, 3));
  await open(page, puzzle);
  await playMove(page, puzzle.other);
  await expect(panel(page)).toContainText(new RegExp(`There is a better move. ${wrong}.* lays no double`));
  await expect(panel(page)).not.toContainText(right);
  await expect.poll(() => highlighted(page)).toEqual([wrong]);

  await playMove(page, puzzle.other);
  await expect(panel(page)).toContainText("Lay a double while you can");
  assert.equal(await page.locator(".dm-ghost").count(), 0);

  await playMove(page, puzzle.other);
  await expect(panel(page)).toContainText(new RegExp(`Play ${right}.* gets rid of a double.* ${wrong}.* does not`));
  await page.tap('.dm-ghost[data-mark="best"]');
  await page.locator('.drill[data-verdict="learn-right"]').waitFor();
});

test("the unseen tiles that a reason counts are drawn beside it", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  const puzzle = findPuzzle("count", "cuban");
  await open(page, puzzle);
  const seen = Object.values(await position(page)).flat();
  await playMove(page, puzzle.answer);
  const [few, more] = await tilesBesideReason(page);
  assert.ok(few.length < more.length, `${few} against ${more}`);
  assert.deepEqual([...few, ...more].filter((tile) => seen.includes(tile)), []);
});

test("a block is weighed against the other side, and a count shows its sum and its rule", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await open(page, findPuzzle("block", "all-fives"));
  await playMove(page, findPuzzle("block", "all-fives").answer);
  await expect(panel(page)).toContainText(/blocks, .*\d+ for you, against (about )?\d+ for Don Chepe \(\d+ tiles, after drawing \d+\)/);

  await open(page, findPuzzle("points", "all-fives"));
  await button(page, "Hint").tap();
  await expect(panel(page)).toContainText(/The ends now make .*\d+\. A multiple of five scores\. Find the move that makes \d*[05]\./);

  const threes = findPuzzle("points", "fives-and-threes");
  await open(page, threes);
  await playMove(page, threes.answer);
  const [, terms, total, points] = (await panel(page).textContent()).match(/ends ([\d\s+]+)=\s(\d+), and scores (\d+)/);
  assert.equal(terms.split("+").reduce((sum, term) => sum + Number(term), 0), Number(total));
  assert.equal(Number(points), (total % 5 ? 0 : total / 5) + (total % 3 ? 0 : total / 3));
});

test("the player's side has one colour and one partner, whichever seat the puzzle is from", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  const seats = new Set();
  const tables = new Set();
  for (const puzzle of PUZZLES.filter(({ record }) => record.includes("pairs")).slice(0, 8)) {
    await open(page, puzzle);
    const others = await page.locator(".dm-seat").evaluateAll((elements) => elements.map((seat) => [seat.dataset.seat, seat.querySelector(".dm-avatar").dataset.colour, seat.textContent.match(/Chepe|Yari|Fefa|$/)[0]]));
    seats.add(others.find(([, , name]) => name === "Yari")[0]);
    tables.add(others.filter(([, , name]) => name).map(([, colour, name]) => `${name} ${colour}`).sort().join());
  }
  assert.ok(seats.size > 1);
  assert.deepEqual([...tables], ["Chepe red,Fefa red,Yari blue"]);
});

for (const [locale, device] of [["en-JM", PHONE], ["es-DO", LANDSCAPE], ["fr-HT", SMALL_PHONE], ["pt-BR", LAPTOP]]) {
  test(`in ${locale}, each theme's words are whole and leave room to play`, async ({ app }) => {
    const page = await app.open({ ...device, locale, prepare: instantPlay() });
    for (const theme of THEMES) {
      const puzzle = findPuzzle(theme);
      await open(page, puzzle);
      await page.click(".drill .button");
      await playMove(page, puzzle.other);
      await look(page, `${locale}-${theme}-wrong`);
      await assertFits(page);
      const rack = await page.locator(".dm-held").first().boundingBox();
      assert.ok(rack.y + rack.height <= device.viewport.height + 1, `${theme}: the rack ends at ${rack.y + rack.height}`);
      await playMove(page, puzzle.answer);
      await page.locator('.drill[data-verdict="learn-right"]').waitFor();
      await look(page, `${locale}-${theme}-right`);
    }
  });
}

test("a tick stays with its puzzle, and still counts if that puzzle is no longer in the set", async ({ app }) => {
  const page = await app.open();
  const id = (link) => createHash("sha256").update(link).digest("hex").slice(0, 10);
  for (const link of [PUZZLES[0].link, "a puzzle of an earlier release"]) await store(page, `solved.puzzle-${id(link)}`, true);
  await page.goto(`${app.server.url}#/puzzles`);
  await page.getByText(`2 of ${PUZZLES.length + 1} solved`).waitFor();
  assert.match(await page.getByRole("link", { name: "Next puzzle" }).getAttribute("href"), /puzzles\/2$/);
});

test("a stored summary keeps its figures and gets today's themes, and a mistake with no reason is no puzzle", async ({ app }) => {
  const page = await app.open({ ...SMALL_PHONE, prepare: instantPlay() });
  const saved = JSON.parse(readFileSync(new URL("../fixtures/learning-1.json", import.meta.url), "utf8"));
  for (const [name, value] of Object.entries(saved)) await store(page, name, value);
  const name = Object.keys(saved).find((key) => key.startsWith("progress."));
  await page.goto(`${app.server.url}#/puzzles`);
  await page.getByRole("link", { name: "Next mistake" }).waitFor();
  const { mistakes, reasons, ...figures } = await stored(page, name);
  const { mistakes: before, ...figuresBefore } = saved[name];
  assert.deepEqual([figures, mistakes.map(([version]) => version), reasons], [figuresBefore, before.map(([version]) => version), 1]);
  const [version] = mistakes.find(([, theme]) => !theme);
  await page.getByText(`0 of ${mistakes.filter(([, theme]) => theme).length} solved`, { exact: true }).first().waitFor();

  // An old link to that mistake still opens, and shows a typical hand in place of a reason.
  await page.goto(`${app.server.url}#/mistake/${name.slice("progress.".length)}/${version}`);
  await waitForPhase(page, "turn");
  await button(page, "Hint").tap();
  await byClickEvent(page, ".dm-held:has([data-highlighted])");
  await page.locator(".dm-end:enabled").first().dispatchEvent("click");
  await page.locator('.drill[data-verdict="learn-right"]').waitFor();
  await button(page, "See the moves").waitFor();
  await look(page, "own-mistake-example");
});

// The start screen's layout, and its matches in progress. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { backUp, restore } from "../support/backups.js";
import { appIsThere, instantPlay, startNearTheEnd, startStyle, storeFixture, stored } from "../support/saves.js";
import { look } from "../support/screen-checks.js";
import { playMatch, playTurn, position, waitForPhase } from "../support/table.js";

const SIZES = [[320, 568], [360, 640], [375, 667], [568, 320], [390, 844], [820, 1180], [1366, 657], [1280, 800]];
const LAPTOP_WIDTH = 1280;

const link = (page, name) => page.getByRole("link", { name });
const goTo = (page, path) => page.goto(new URL(`#/${path}`, page.url()).href);

async function storeTwoMatches(page) {
  await storeFixture(page, "storage-2.json");
  await page.reload();
  await appIsThere(page);
}

async function assertLaidOut(page, name) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const where = `${name} at ${width}x${height}`;
    const boxes = (selector) => page.locator(selector).evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));
    const [[main], bar, [card]] = await Promise.all([".start-play", ".page-bar > *", ".start-card"].map(boxes));
    assert.ok(main.top >= 0 && main.bottom <= height, `the main button of ${where}`);
    const isInRow = ({ top, left, right }, index) => top === bar[0].top && right <= width && left >= (bar[index - 1]?.right ?? 0);
    assert.ok(bar.every(isInRow), `the top bar of ${where}`);
    assert.ok(await page.locator(".page-bar > *").evaluateAll((elements) => elements.every((element) => element.scrollWidth <= element.clientWidth)), `the labels of ${where}`);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `the width of ${where}`);
    if (width >= LAPTOP_WIDTH) assert.ok(card.left < width / 6 && card.top < height, `the styles of ${where}`);
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/start-${name}-${width}.png` });
  }
}

for (const locale of ["en", "es", "fr", "pt"]) {
  test(`in ${locale}, the main button is in view and the top bar is one row, at every size`, async ({ app }) => {
    const page = await app.open({ locale, viewport: { width: 320, height: 568 } });
    await assertLaidOut(page, `${locale}-new`);
    await storeTwoMatches(page);
    await assertLaidOut(page, `${locale}-returning`);
    await look(page, `start-${locale}-whole`);
  });
}

test("a newcomer's first link is the first lesson, until they have finished a match", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  const first = page.getByRole("main").getByRole("link").first();
  assert.match(await first.innerText(), /^First time\?/);
  await first.tap();
  await page.locator(".start").waitFor({ state: "detached" });
  assert.equal(new URL(page.url()).hash, "#/learn/match");

  await goTo(page, "");
  await startNearTheEnd(page, "dominican-1v1");
  await playMatch(page);
  await goTo(page, "");
  await page.reload();
  await appIsThere(page);
  assert.equal(await link(page, /^First time/).count(), 0);
});

/** Plays a turn of a new match, and returns the position in which it is left. */
async function startAndPlayTurn(page, style) {
  await goTo(page, "");
  await startStyle(page, style);
  await playTurn(page);
  await waitForPhase(page, "turn");
  return position(page);
}

async function assertPosition(page, left) {
  await waitForPhase(page, "turn");
  assert.deepEqual(await position(page), left);
}

test("starting Cuban keeps Dominican, and a backup carries both", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  const [dominican, cuban] = [await startAndPlayTurn(page, "dominican"), await startAndPlayTurn(page, "cuban")];
  await goTo(page, "");
  await link(page, /^Continue Cuban/).waitFor();
  await link(page, /^In progress Dominican/).tap();
  await assertPosition(page, dominican);
  await goTo(page, "");
  await link(page, /^Continue Dominican/).waitFor();
  await link(page, /^Cuban double-nine In progress/).tap();
  await link(page, /^Continue Hand 1/).waitFor();
  await look(page, "style-in-progress");
  await link(page, /^Continue/).tap();
  await assertPosition(page, cuban);

  const other = await app.open({ prepare: instantPlay({ seed: 2 }) });
  const block = await startAndPlayTurn(other, "block");
  assert.match(await restore(other, await backUp(page)), /^Taken: 2 unfinished matches/);
  for (const [path, left] of [["play", block], ["play/cuban", cuban], ["play/dominican", dominican], ["play/block", block]]) {
    await goTo(other, path);
    await other.reload();
    await assertPosition(other, left);
  }
});

test("two tabs play two styles, and each keeps its own through a reload", async ({ app }) => {
  const first = await app.open({ prepare: instantPlay() });
  await startAndPlayTurn(first, "dominican");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await startAndPlayTurn(second, "cuban");
  for (const page of [first, second, first]) {
    await playTurn(page);
    await waitForPhase(page, "turn");
    const left = await position(page);
    await page.reload();
    await assertPosition(page, left);
  }
  assert.deepEqual([(await stored(second, "match")).game.rules.style, await stored(second, "match.dominican")], ["dominican", undefined]);
  assert.equal(await second.locator("h1").textContent(), "Cuban double-nine");
});

test("when one match has ended, Continue offers the other", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  const cuban = await startAndPlayTurn(page, "cuban");
  await goTo(page, "");
  await startNearTheEnd(page, "dominican-1v1");
  await playMatch(page);
  await goTo(page, "");
  await link(page, /^Continue Cuban/).tap();
  await assertPosition(page, cuban);
});

test("two matches and their people, as first stored, still open", async ({ app }) => {
  const page = await app.open();
  await storeTwoMatches(page);
  await link(page, /^In progress Dominican/).tap();
  await playTurn(page);
  await goTo(page, "play/cuban");
  await page.locator(".dm").getByText("East").first().waitFor({ state: "attached" });
});

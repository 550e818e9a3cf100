// Whole matches at each size of screen, with the table measured on every turn.
import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { test } from "../support/app.js";
import { LANDSCAPE, LAPTOP, PHONE, SMALL_PHONE, TABLET } from "../support/browser.js";
import { instantPlay, startNearTheEnd, startStyle, store } from "../support/saves.js";
import { assertAccessible, lookWithoutScrolling } from "../support/screen-checks.js";
import { byTouch, movesShown, nextHand, playMatch, playTurn, waitForPhase } from "../support/table.js";

/** Runs in the page, and lists everything that overlaps, is covered, is cut short or is out of its place. */
function layoutFaults() {
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
  const boxes = (selector) =>
    visible(selector).map((element) => {
      const box = element.getBoundingClientRect().toJSON();
      // The part of the boneyard's tap area that extends over the rack is not drawn.
      if (element.dataset.reaching) box.bottom = box.top + element.clientHeight;
      return { name: element.dataset.tile ?? element.className, box };
    });
  // Positions are rounded to pixels, and a tile has a clear margin of one.
  const SLACK = 1.5;
  const overlap = ({ box: one }, { box: other }) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  const leaves = ({ box }, { box: container }) =>
    Math.max(container.left - box.left, box.right - container.right, container.top - box.top, box.bottom - container.bottom) > SLACK;
  const overlaps = (all) => all.flatMap((one, index) => all.slice(0, index).filter((other) => overlap(one, other)).map((other) => `${one.name} is on ${other.name}`));

  const [[felt], [view], [rack]] = [boxes(".dm-felt"), boxes(".dm-view"), boxes(".dm-rack")];
  const line = boxes(".dm-laid, .dm-end:not([data-pinned]) .dm-socket, .dm-lead");
  // Only a line that can be panned may run out of view, and its last tile and its ends never do.
  const inView = boxes('.dm-viewport:not([data-pannable]) .dm-laid, .dm-laid[data-last="true"], .dm-socket, .dm-lead');
  const seats = boxes(".dm-cloth > .dm-seat");
  const controls = boxes(".dm-caption, .dm-bar > button, .dm-read, .dm-paper, .dm-tools, .dm-rack");
  const ends = boxes('.dm-socket, .dm-tip, .dm-ghost, .dm-laid[data-last="true"]');
  const overlays = boxes(".dm-bubble, .dm-banner, .dm-notice, .dm-sheet");
  const screen = { box: { ...document.documentElement.getBoundingClientRect().toJSON(), bottom: innerHeight } };
  const isCut = (element) => element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 2;
  const isSmall = (element) => parseFloat(getComputedStyle(element).fontSize) < 12;
  return [
    ...inView.filter((item) => leaves(item, view)).map(({ name }) => `${name} is out of view`),
    ...[view, ...seats].filter((item) => leaves(item, felt)).map(({ name }) => `${name} leaves the felt`),
    ...boxes(".dm-held").filter((item) => leaves(item, rack)).map(({ name }) => `${name} leaves the rack`),
    ...[...controls, ...overlays, ...boxes(".dm-end")].filter((item) => leaves(item, screen)).map(({ name }) => `${name} leaves the screen`),
    ...overlaps(line),
    ...overlaps([view, ...seats, ...controls]),
    ...overlays.flatMap((one) => [...ends, ...seats, rack].filter((other) => overlap(one, other)).map((other) => `${one.name} covers ${other.name}`)),
    ...visible(".dm-name, .dm-about, .dm-words span").filter(isCut).map((element) => `"${element.textContent}" is cut short`),
    ...visible(".dm-about *, .dm-count, .dm-words").filter(isSmall).map((element) => `"${element.textContent}" is too small`),
  ];
}

function tilesUnderTheResult() {
  const sheet = document.querySelector(".dm-sheet").getBoundingClientRect();
  const covered = [...document.querySelectorAll(".dm-laid")].filter((element) => element.getBoundingClientRect().bottom > sheet.top + 2);
  return covered.map((element) => element.dataset.tile);
}

/** Where each tile lies on the screen, in tiles' widths from the first. */
function tilePositions() {
  const boxes = [...document.querySelectorAll(".dm-laid")].map((element) => element.getBoundingClientRect());
  const inHalves = (length) => Math.round((2 * length) / Math.min(boxes[0].width, boxes[0].height)) + 0;
  return boxes.map(({ x, y, width }) => [x - boxes[0].x, y - boxes[0].y, width].map(inHalves).join());
}

/** Waits two frames, because a rack that has changed its height is measured in the next frame. */
const waitForLayout = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

const TABLES = [
  [SMALL_PHONE, "all-fives"],
  [SMALL_PHONE, "jamaican"],
  [PHONE, "cuban", { bigTiles: true }],
  [LANDSCAPE, "cuban"],
  [{ ...PHONE, viewport: { width: 568, height: 260 } }, "all-fives"],
  [TABLET, "draw"],
  [LAPTOP, "dominican"],
];

for (const [device, style, board] of TABLES) {
  const { width, height } = device.viewport;
  test(`no tile moves, and nothing is covered or out of place, in a match of ${style} at ${width}x${height}`, async ({ app }) => {
    const page = await app.open({ ...device, prepare: instantPlay({ board: { everyPlay: true, hints: true, ...board } }) });
    await startStyle(page, style, { level: "Easy" });
    let before = [];
    for (let phase, hands = 0; hands < 5 && (phase = await waitForPhase(page, "turn", "result", "over")) !== "over"; ) {
      if (phase === "result") {
        await waitForLayout(page);
        assert.deepEqual(await page.evaluate(tilesUnderTheResult), []);
        before = [];
        hands++;
        await nextHand(page);
        continue;
      }
      await waitForLayout(page);
      assert.deepEqual(await page.evaluate(layoutFaults), []);
      const places = await page.evaluate(tilePositions);
      assert.deepEqual(places.slice(0, before.length), before);
      before = places;
      await playTurn(page);
    }
  });
}

test("the measure notices talk over an end, a tile out of view and a name that is cut short", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay({ board: { everyPlay: true } }) });
  await startStyle(page, "dominican");
  await playTurn(page);
  await waitForPhase(page, "turn");
  const brokenStyles = ".dm .dm-bubble { width: 900px; max-width: none; height: 900px; animation: none !important } .dm-laid:first-child { margin-left: 900px } .dm-name { width: 9px }";
  await page.addStyleTag({ content: brokenStyles });
  assert.match((await page.evaluate(layoutFaults)).join(), /out of view.*dm-bubble covers.*cut short/);
});

test("a line that is too long for the felt is dragged, pinched and read whole, and is the same after a reload", async ({ app }) => {
  const page = await app.open({ ...SMALL_PHONE, prepare: instantPlay() });
  await startStyle(page, "cuban", { level: "Easy" });
  const hidden = () =>
    page.evaluate(() => {
      const view = document.querySelector(".dm-view").getBoundingClientRect();
      const isHidden = ({ left, top, right, bottom }) => Math.max(view.left - left, view.top - top, right - view.right, bottom - view.bottom) > 2;
      return [...document.querySelectorAll(".dm-laid")].filter((element) => isHidden(element.getBoundingClientRect())).length;
    });
  while ((await waitForPhase(page, "turn", "result")) !== "turn" || (await waitForLayout(page), await hidden()) < 3) {
    await ((await waitForPhase(page, "turn", "result")) === "turn" ? playTurn(page) : nextHand(page));
  }
  const places = await page.evaluate(tilePositions);
  const shown = await movesShown(page);
  await page.reload();
  await waitForPhase(page, "turn");
  await waitForLayout(page);
  assert.deepEqual(await page.evaluate(tilePositions), places);
  await assertAccessible(page);

  await page.getByRole("button", { name: "Read the hand" }).tap();
  await expect.poll(hidden).toBe(0);
  await page.getByRole("button", { name: "Close" }).tap();
  await expect.poll(hidden).toBeGreaterThan(2);

  const devtools = await page.context().newCDPSession(page);
  const swipe = async (...steps) => {
    for (const [index, points] of [...steps, []].entries()) {
      const type = index === 0 ? "touchStart" : points.length > 0 ? "touchMove" : "touchEnd";
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
      await waitForLayout(page);
    }
  };
  const camera = () => page.locator(".dm-line").getAttribute("style");
  await swipe([[160, 260]], [[200, 300]], [[300, 400]]);
  const oneWay = await camera();
  await swipe([[160, 260]], [[120, 220]], [[20, 120]]);
  assert.notEqual(await camera(), oneWay);
  await swipe([[40, 260], [280, 260]], [[80, 260], [240, 260]], [[150, 260], [170, 260]]);
  await expect.poll(hidden).toBe(0);
  assert.deepEqual([await page.evaluate(tilePositions), await movesShown(page)], [places, shown]);

  await playTurn(page, byTouch);
  await waitForPhase(page, "turn", "result");
  await expect.poll(hidden).toBe(0);
});

test("long names leave a result and its buttons on the smallest screens, and See the table uncovers the felt", async ({ app }) => {
  for (const device of [SMALL_PHONE, LANDSCAPE]) {
    const page = await app.open({ ...device, prepare: instantPlay() });
    await startNearTheEnd(page, "dominican");
    const longName = "W".repeat(19);
    await store(page, "preferences", { board: { speed: "instant" }, names: [1, 2, 3, 4].map((number) => number + longName), teams: [longName, longName] });
    await page.reload();
    await playMatch(page);
    const isWhole = (selector) =>
      page.locator(selector).evaluateAll((elements) =>
        elements.every((element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          const inside = [[left + 4, (top + bottom) / 2], [right - 4, (top + bottom) / 2], [(left + right) / 2, bottom - 4]];
          return inside.every(([x, y]) => element.contains(document.elementsFromPoint(x, y).find((hit) => !hit.matches(".dm-shield"))));
        }),
      );
    assert.match(await page.locator(".dm-standing").textContent(), /WWWW/);
    await lookWithoutScrolling(page, `long-names-${device.viewport.width}`);
    assert.ok(await isWhole(".dm-standing .dm-total, .dm-actions > :is(a, button), .dm-tools > button"));
    await page.getByRole("button", { name: "See the table" }).tap();
    await page.getByRole("button", { name: "See the result" }).waitFor();
    await lookWithoutScrolling(page, `folded-${device.viewport.width}`);
    const [sheet, view] = await Promise.all([".dm-sheet", ".dm-view"].map((selector) => page.locator(selector).boundingBox()));
    assert.ok(sheet.y >= view.y + view.height || sheet.x >= view.x + view.width);
  }
});

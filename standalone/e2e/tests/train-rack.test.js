// Arranging a hand of Mexican Train by touch, mouse and keyboard. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { test } from "../support/app.js";
import { LAPTOP, SMALL_PHONE } from "../support/browser.js";
import { instantPlay } from "../support/saves.js";
import { lookWithoutScrolling } from "../support/screen-checks.js";
import { movesShown, waitForMoveAfter, waitForPhase } from "../support/table.js";
import { playTrainTurn, startTrainGame } from "../support/train-games.js";

const held = (page) => page.locator(".dm-held");
const halves = (name) => name.split("-");
const flipped = (name) => halves(name).reverse().join("-");

/** The rack's runs, each a list of tiles as a screen reader is told that they lie. */
async function runs(page) {
  const labels = await held(page).evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
  const found = [];
  for (const label of labels) {
    if (label.includes("starts run")) found.push([]);
    found.at(-1).push(label.match(/\d+-\d+/)[0]);
  }
  return found;
}

const rackIs = (page, wanted) => expect.poll(() => runs(page)).toEqual(wanted);
const lengthsAre = (page, wanted) => expect.poll(async () => (await runs(page)).map((run) => run.length)).toEqual(wanted);

/** Drags a tile to the middle of `to`, with a real finger if the page has one. */
async function dragTile(page, tile, to, { hasTouch }) {
  await page.waitForFunction(() => document.querySelector(".dm-runs").getAnimations({ subtree: true }).length === 0);
  const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const [start, end] = [middle(await tile.boundingBox()), middle(await to.boundingBox())];
  if (hasTouch) {
    const session = await page.context().newCDPSession(page);
    const steps = [["touchStart", [start]], ["touchMove", [end]], ["touchEnd", []]];
    // The steps are stamped as a flick, after which a tap must not be taken for a stop to a fling.
    let timestamp = Date.now() / 1000 - 0.03;
    for (const [type, touchPoints] of steps) await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.008) });
  } else {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 4 });
    await page.mouse.up();
  }
}

async function dealtFifteen(app, device) {
  const page = await app.open({ ...device, prepare: instantPlay({ board: { hints: true } }) });
  await startTrainGame(page, "mexican-train", { seats: 4 });
  await lengthsAre(page, [15]);
  return page;
}

for (const [input, device] of [["touch", SMALL_PHONE], ["mouse", LAPTOP]]) {
  test(`a hand is arranged by ${input} without a move being made, and a reload leaves it so`, async ({ app }) => {
    const page = await dealtFifteen(app, device);
    const press = (control) => (device.hasTouch ? control.tap() : control.click());
    const moves = await movesShown(page);
    const [dealt] = await runs(page);

    const longest = page.getByRole("button", { name: "Longest train" });
    await press(longest);
    await page.getByText(/^Longest train from 12: \d+ tiles/).waitFor();
    const [train, spare] = await runs(page);
    assert.deepEqual(train.map((tile) => halves(tile)[0]), ["12", ...train.slice(0, -1).map((tile) => halves(tile)[1])]);
    await press(page.locator(".dm-rack-note"));
    await lookWithoutScrolling(page, `train-rack-${input}`);
    await press(page.getByRole("button", { name: "Undo" }));
    await rackIs(page, [dealt]);
    await press(longest);

    // The train's first tile can be played, so the first tap picks it up.
    await press(held(page).first());
    await press(held(page).first());
    await rackIs(page, [[flipped(train[0]), ...train.slice(1)], spare]);
    await dragTile(page, held(page).first(), page.locator(".dm-bar"), device);
    await dragTile(page, held(page).first(), held(page).nth(1), device);
    await expect(held(page).first()).toHaveAccessibleName(new RegExp(`^Tile ${train[1]}\\b`));
    await press(page.getByRole("button", { name: "Split or join runs" }));
    await press(held(page).nth(2));
    await lengthsAre(page, [2, train.length - 2, spare.length]);

    const arranged = await runs(page);
    await page.reload();
    await rackIs(page, arranged);
    assert.equal(await movesShown(page), moves);
    await dragTile(page, held(page).nth(1), page.getByRole("button", { name: /12 on your train/ }), device);
    await waitForMoveAfter(page, moves);
  });
}

test("keys arrange a hand and say what they did, and a drawn tile lies apart at the end", async ({ app }) => {
  const page = await dealtFifteen(app, LAPTOP);
  const said = page.locator(".dm-runs [aria-live]");
  const [[first, second, third, ...rest]] = await runs(page);
  await held(page).nth(1).press("s");
  await expect(said).toHaveText(`${second} is tile 1 of run 2.`);
  await page.keyboard.press("f");
  await rackIs(page, [[first], [flipped(second), third, ...rest]]);
  await page.keyboard.press("Shift+ArrowDown");
  await rackIs(page, [[first], [third, ...rest], [flipped(second)]]);
  await expect(held(page).last()).toBeFocused();

  const drawn = page.getByRole("button", { name: /just drawn, starts run/ });
  while (!(await drawn.count())) {
    await playTrainTurn(page);
    await waitForPhase(page, "turn");
  }
  await expect(held(page).last()).toHaveAccessibleName(/just drawn/);
});

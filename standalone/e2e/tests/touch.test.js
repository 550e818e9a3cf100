// What a finger does at the table.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { SMALL_PHONE } from "../support/browser.js";
import { dealt, instantPlay, restartWith, startStyle, stored, tiles } from "../support/saves.js";
import { assertAccessible } from "../support/screen-checks.js";
import { drag, movesShown, position, waitForMoveAfter, waitForPhase } from "../support/table.js";

const held = (page, tile) => page.locator(`.dm-held[data-tile="${tile}"]`);
const moves = async (page) => (await stored(page, "match")).game.moves.split(" ");

/** Opens All Fives for two on the player's turn, with 5, 2, 4 and the spinner's 6 open. */
async function atASpinner(app, options) {
  const page = await app.open({ prepare: instantPlay(), ...options });
  await page.click('a[href="#/style/all-fives"]');
  await page.getByRole("radio", { name: "2" }).check();
  await page.click(".pinned .primary");
  await waitForPhase(page, "turn");
  const hands = [tiles("6-6 6-2 6-3 5-0 1-0 1-1 0-0 3-3 3-1"), tiles("6-5 6-4 2-2 2-1 2-0 4-4 4-1 4-0 3-0")];
  const stock = tiles("6-1 6-0 5-5 5-4 5-3 5-2 5-1 4-3 4-2 3-2");
  await restartWith(page, { ...dealt(hands, stock), moves: "6-6 6-5L 6-2R 6-4U", version: 4 });
  return page;
}

test("a tile dropped on an end that it does not fit comes back, however near another is", async ({ app }) => {
  const page = await atASpinner(app, SMALL_PHONE);
  await drag(page, held(page, "6-3"), page.locator('.dm-end[data-arm="R"]'));
  await page.locator('.dm-held[data-refused="true"]').waitFor();
  assert.equal(await page.locator(".dm-misfit").textContent(), "That tile does not fit there.");
  assert.equal((await moves(page)).length, 4);
});

test("a tap on the matching half of the end tile plays the tile in hand", async ({ app }) => {
  const page = await atASpinner(app);
  await held(page, "5-0").tap();
  await page.locator('.dm-held[aria-pressed="true"]').waitFor();
  const { x, y, width, height } = await page.locator('[data-arm="L"] .dm-tip').boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await waitForMoveAfter(page, 4);
  assert.equal((await moves(page))[4], "5-0L");
});

test("with hints on, a ghost shows where the tile lands, and a tap on it plays", async ({ app }) => {
  const page = await atASpinner(app, { prepare: instantPlay({ board: { hints: true } }) });
  await held(page, "6-3").tap();
  await page.locator('.dm-ghost[data-move="6-3D"]').tap({ position: { x: 8, y: 8 } });
  await waitForMoveAfter(page, 4);
  assert.equal((await moves(page))[4], "6-3D");
});

test("the rack is rearranged by dragging, and by Shift and an arrow, and a reload leaves it so", async ({ app }) => {
  const page = await atASpinner(app);
  const [first, second, third, ...rest] = (await position(page)).rack;
  const rackIs = (rack) =>
    page.waitForFunction((wanted) => [...document.querySelectorAll(".dm-held")].map((element) => element.dataset.tile).join() === wanted, rack.join());
  await drag(page, held(page, first), held(page, third));
  await rackIs([second, third, first, ...rest]);
  await held(page, first).press("Shift+ArrowLeft");
  await rackIs([second, first, third, ...rest]);
  await page.locator(`.dm-held[data-tile="${first}"]:focus`).waitFor();
  await page.reload();
  await rackIs([second, first, third, ...rest]);
  assert.equal((await moves(page)).length, 4);
});

test("with hints on, a tile that fits no end is told so as it is picked up", async ({ app }) => {
  const page = await atASpinner(app, { prepare: instantPlay({ board: { hints: true } }) });
  await held(page, "3-1").tap();
  assert.equal(await page.locator(".dm-misfit").textContent(), "The 3-1 matches no open end.");
});

const stock = tiles("3-1 3-2 3-3 4-0 4-1 4-2 4-3 4-4 5-0 5-1 5-2 5-3 5-4 6-0");

/** Opens a match on the player's turn, in which only the last tile of the boneyard fits. */
async function beforeALongDraw(app, device) {
  const page = await app.open({ ...device, prepare: instantPlay() });
  await startStyle(page, "dominican-1v1");
  await restartWith(page, dealt([tiles("0-0 1-0 1-1 2-0 2-1 2-2 3-0"), tiles("6-6 6-5 6-4 6-3 6-2 6-1 5-5")], stock));
  return page;
}

test("taps on Draw that come faster than the draws are all taken", async ({ app }) => {
  const page = await beforeALongDraw(app);
  await page.locator(".dm-boneyard").evaluate(async (button) => {
    for (let tap = 0; tap < 6; tap++) {
      button.click();
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  });
  await waitForMoveAfter(page, 6);
  await waitForPhase(page, "turn");
  assert.deepEqual((await position(page)).rack.slice(7), stock.slice(0, 6));
});

test("fourteen draws are taps on one spot, each drawn tile is marked, and the rack wraps", async ({ app }) => {
  const page = await beforeALongDraw(app, SMALL_PHONE);
  const { x, y, width, height } = await page.locator(".dm-boneyard").boundingBox();
  for (const tile of stock) {
    await waitForPhase(page, "turn");
    const before = await movesShown(page);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await waitForMoveAfter(page, before);
    assert.equal(await page.locator("[data-drawn]").getAttribute("data-tile"), tile);
    assert.ok((await page.locator("[data-drawn] .dm-lift").evaluate((element) => element.offsetWidth)) >= 22);
  }
});

test("one tap reads the hand: its moves in order, and a face on each tile", async ({ app }) => {
  const page = await atASpinner(app, SMALL_PHONE);
  await page.getByRole("button", { name: "Read the hand" }).tap();
  const moveTexts = await page.getByRole("list", { name: "Read the hand" }).getByRole("listitem").allTextContents();
  assert.match(moveTexts.join(), /^You led 6-6.*played 6-5 to the 6.*You played 6-2 to the 6.*played 6-4 to the 6/);
  assert.equal(await page.locator(".dm-badge .dm-portrait").count(), 4);
  await assertAccessible(page);
});

// Whole matches at each size of screen, with the table measured on every turn.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { LANDSCAPE, LAPTOP, PHONE, SMALL_PHONE, TABLET } from "../support/browser.js";
import { brisk, startStyle } from "../support/saves.js";
import { nextHand, playTurn, reach } from "../support/table.js";

/** Everything that overlaps, is covered or is out of its place. It runs in the page. */
function faultsOfTheTable() {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .map((element) => ({ name: element.dataset.tile ?? element.className, box: element.getBoundingClientRect() }));
  // Positions are rounded to pixels, and a tile has a clear margin of one.
  const SLACK = 1.5;
  const overlap = ({ box: one }, { box: other }) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  const leaves = ({ box }, { box: room }) =>
    Math.max(room.left - box.left, box.right - room.right, room.top - box.top, box.bottom - room.bottom) > SLACK;

  const [[felt], [rack]] = [boxes(".dm-felt"), boxes(".dm-rack")];
  const onFelt = boxes(".dm-laid, .dm-socket, .dm-lead, .dm-cloth > .dm-seat, .dm-read");
  const around = boxes(".dm-caption, .dm-bar > button, .dm-paper, .dm-tools, .dm-rack");
  const passing = boxes(".dm-bubble, .dm-banner, .dm-notice, .dm-sheet");
  const screen = { box: document.documentElement.getBoundingClientRect().toJSON() };
  screen.box.bottom = innerHeight;
  const all = [...onFelt, ...around];
  return [
    ...onFelt.filter((it) => leaves(it, felt)).map(({ name }) => `${name} leaves the felt`),
    ...boxes(".dm-held").filter((it) => leaves(it, rack)).map(({ name }) => `${name} leaves the rack`),
    ...around.filter((it) => leaves(it, screen)).map(({ name }) => `${name} leaves the screen`),
    ...all.flatMap((one, index) => all.slice(0, index).filter((it) => overlap(one, it)).map((it) => `${one.name} is on ${it.name}`)),
    ...passing.flatMap((one) => [...onFelt, rack].filter((it) => overlap(one, it)).map((it) => `${one.name} covers ${it.name}`)),
  ];
}

const TABLES = [
  [SMALL_PHONE, "all-fives"],
  [PHONE, "cuban", { bigTiles: true }],
  [LANDSCAPE, "cuban"],
  [{ ...PHONE, viewport: { width: 568, height: 260 } }, "all-fives"],
  [TABLET, "draw"],
  [LAPTOP, "dominican"],
];

for (const [device, style, board] of TABLES) {
  const { width, height } = device.viewport;
  test(`nothing is covered or out of place in a match of ${style} at ${width}x${height}`, async ({ app }) => {
    const page = await app.open({ ...device, prepare: brisk({ board: { everyPlay: true, hints: true, ...board } }) });
    await startStyle(page, style, { level: "Easy" });
    for (let phase; (phase = await reach(page, "turn", "result", "over")) !== "over"; ) {
      if (phase === "turn") {
        // A rack that has changed its height is measured in the next frame.
        await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
        assert.deepEqual(await page.evaluate(faultsOfTheTable), []);
      }
      await (phase === "turn" ? playTurn(page) : nextHand(page));
    }
  });
}

test("the measure notices talk over the line, and a tile off the felt", async ({ app }) => {
  const page = await app.open({ prepare: brisk({ board: { everyPlay: true } }) });
  await startStyle(page, "dominican");
  await playTurn(page);
  await reach(page, "turn");
  await page.addStyleTag({ content: ".dm .dm-bubble { top: -500px } .dm-laid:first-child { margin-left: 900px }" });
  assert.match((await page.evaluate(faultsOfTheTable)).join(), /leaves the felt.*dm-bubble covers/);
});

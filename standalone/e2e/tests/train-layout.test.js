// Whole matches of the train games, with the table measured after every move of every seat. SHOTS=DIR saves pictures.
// With FULL=1, as in scripts/test-long, each game is played for four hands at every size and number of seats.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { LANDSCAPE, LAPTOP, PHONE, SMALL_PHONE } from "../support/browser.js";
import { dealMoveByMove, nextMoment } from "../support/move-by-move.js";
import { trainLayoutFaults } from "../support/train-layout.js";

const { FULL, SHOTS } = process.env;
const HANDS = FULL ? 4 : 1;
const STYLES = ["mexican-train", "chicken-foot"];
const EVERY_TABLE = STYLES.flatMap((style) => [SMALL_PHONE, PHONE, LAPTOP].flatMap((device) => [2, 5, 8].map((seats) => [style, device, seats])));
/** Each game meets each size and each number of seats once, and the smallest screen has the fullest table. */
const SOME_TABLES = STYLES.flatMap((style) => [[style, SMALL_PHONE, 8], [style, PHONE, 2], [style, LAPTOP, 5]]);
const SIDEWAYS = STYLES.map((style) => [style, LANDSCAPE, 4]);

const showsTalk = () => [...document.querySelectorAll(".dm-words")].some((words) => words.checkVisibility({ visibilityProperty: true, opacityProperty: true }));

for (const [style, device, seats] of FULL ? [...EVERY_TABLE, ...SIDEWAYS] : SOME_TABLES) {
  const { width, height } = device.viewport;
  test(`nothing overlaps, is cut off or is too small in a match of ${style} for ${seats} at ${width}x${height}`, async ({ app }) => {
    const page = await dealMoveByMove(app, style, device, { seats, hands: HANDS });
    let results = 0;
    let sawTalk = false;
    for (let moment = "", count = 0; !moment.endsWith("over"); count++) {
      moment = await page.evaluate(nextMoment);
      const isResult = /result|over/.test(moment);
      if (isResult) results++;
      sawTalk ||= moment.endsWith("turn") && (await page.evaluate(showsTalk));
      if (SHOTS && (isResult || count % 20 === 0)) await page.screenshot({ path: `${SHOTS}/${style}-${width}-${seats}-${moment}.png` });
      assert.deepEqual({ moment, faults: await page.evaluate(trainLayoutFaults) }, { moment, faults: [] });
    }
    assert.equal(results, HANDS);
    assert.ok(sawTalk, "no talk was shown on the player's turn");
  });
}

/** Styles that break a table of each form, each with the fault that it must cause. */
const BREAKAGES = [
  ["mexican-train", SMALL_PHONE, [
    [".dm-name { width: 9px }", /\(dm-name\) is cut off/],
    [".dm-count { font-size: 11px !important }", /\(dm-count\) is too small to read/],
    [".dm-count { translate: 30px -8px }", /\(dm-count\) overlaps|overlaps \d+ \(dm-count\)/],
    [".dm-cars { translate: 30px }", /\(dm-face\) is cut off/],
    [".dm-rows { --dm-row: 200px !important }", /\(dm-name\) is cut off/],
    [".dm-lift { scale: 0.6 !important }", /\(dm-face\) is too small to read/],
    [".dm-held:first-child { left: 20px !important }", /\(dm-face\) overlaps .*\(dm-face\)/],
    [".dm-read { height: 30px !important }", /\(dm-read\) is too small to tap/],
    [".dm-read { translate: 0 -40px }", /\(dm-read\) overlaps .*\(dm-view\)/],
  ]],
  ["chicken-foot", LAPTOP, [
    [".dm-laid .dm-face { rotate: 25deg }", /\(dm-face\) overlaps .*\(dm-face\)/],
    [".dm-line { translate: 0 60cqh }", /\(dm-face\) is cut off/],
    [".dm-socket { scale: 3 }", /\(dm-socket\) overlaps .*\(dm-face\)/],
  ]],
];

for (const [style, device, breakages] of BREAKAGES) {
  test(`the measure notices each way in which a table of ${style} is broken`, async ({ app }) => {
    const page = await dealMoveByMove(app, style, device, { seats: 5, hands: 1 });
    for (let steps = 0; steps < 10; steps++) await page.evaluate(nextMoment);
    for (const [content, fault] of breakages) {
      assert.deepEqual(await page.evaluate(trainLayoutFaults), []);
      const broken = await page.addStyleTag({ content });
      assert.match((await page.evaluate(trainLayoutFaults)).join("\n"), fault, content);
      await broken.evaluate((element) => element.remove());
    }
  });
}

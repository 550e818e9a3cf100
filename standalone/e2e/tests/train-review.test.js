// The review and the coach of Mexican Train. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { LAPTOP, PHONE, SMALL_PHONE } from "../support/browser.js";
import { button } from "../support/rooms.js";
import { instantPlay } from "../support/saves.js";
import { look } from "../support/screen-checks.js";
import { byClickEvent, movesShown, waitForMoveAfter, waitForPhase } from "../support/table.js";

const HANDS = [["12-5", "5-5", "11-5"], ["12-1", "7-7", "6-6"]];
const SET = [...Array(13).keys()].flatMap((high) => [...Array(high + 1).keys()].map((low) => `${high}-${low}`));

/** The first seat could go out with 5-5 and 11-5, and lays them in the wrong order. */
const MISSED_WAY_OUT = JSON.stringify({
  format: 1,
  style: "mexican-train",
  seats: 2,
  options: { tiles: "3" },
  names: ["You", "North"],
  hands: [{ deal: HANDS, stock: SET.filter((tile) => ![...HANDS.flat(), "12-12"].includes(tile)), leader: 0, moves: ["12-5@p1", "12-1@p2", "11-5@p1"] }],
});

async function layOnOwnTrain(page, tile) {
  await byClickEvent(page, `.dm-held[data-tile="${tile}"]`);
  await page.locator('.dm-end[data-arm="p1"]').click();
}

/** The first seat of eight lays the wrong one of two tiles that fit only its own train. */
function crowdedMistake() {
  const rest = SET.filter((tile) => ![...HANDS[0], "12-12"].includes(tile));
  const fitting = rest.filter((tile) => tile.startsWith("12-")).slice(0, 7);
  const others = rest.filter((tile) => !fitting.includes(tile));
  const deal = [HANDS[0], ...fitting.map((tile) => [tile, ...others.splice(0, 2)])];
  const moves = ["12-5@p1", ...fitting.map((tile, index) => `${tile}@p${index + 2}`), "11-5@p1"];
  return JSON.stringify({ format: 1, style: "mexican-train", seats: 8, options: { tiles: "3" }, hands: [{ deal, stock: others, leader: 0, moves }] });
}

async function openRecord(app, page, record) {
  await page.goto(`${app.server.url}#/history`);
  await page.locator("[type=file]").first().setInputFiles({ name: "match.json", mimeType: "application/json", buffer: Buffer.from(record) });
}

for (const screen of [PHONE, SMALL_PHONE]) {
  const { width } = screen.viewport;
  test(`at ${width} px, both moves lie past the end of a crowded train, and all tiles up hides no train`, async ({ app }) => {
    const page = await app.open({ ...screen, prepare: instantPlay() });
    await openRecord(app, page, crowdedMistake());
    await page.locator('.dm-advised[data-mark="played"]').waitFor();
    await look(page, `train-review-crowded-${width}`);
    const last = await page.locator('.dm-car[data-tile="12-5"]').boundingBox();
    const [one, other] = await Promise.all((await page.locator(".dm-advised").all()).map((move) => move.boundingBox()));
    assert.ok(one.x >= last.x + last.width && other.x === one.x && other.y >= one.y + one.height, JSON.stringify({ last, one, other }));

    await button(page, "All tiles up").click();
    await page.locator('.dm-row-group[data-narrow="false"] .dm-small-tiles').first().waitFor();
    await look(page, `train-review-all-up-${width}`);
    assert.equal(await page.locator(".dm-rows").evaluate((rows) => rows.scrollHeight - rows.clientHeight), 0);
  });
}

for (const [name, screen] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test(`on a ${name}, a mistake is drawn and explained, and the coach stops it when it is tried again`, async ({ app }) => {
    const page = await app.open({ ...screen, prepare: instantPlay() });
    await page.goto(`${app.server.url}#/preferences`);
    await page.getByRole("switch", { name: "Coach" }).check();
    await openRecord(app, page, MISSED_WAY_OUT);

    await page.getByText("You: one mistake.").waitFor();
    await page.locator(".review-moment").getByText("5-5 on your own train lets one more tile be laid in the same turn.").waitFor();
    const drawn = (mark) => page.locator(`.dm-advised[data-mark="${mark}"]`).getAttribute("data-move");
    assert.deepEqual([await drawn("played"), await drawn("best")], ["11-5@p1", "5-5@p1"]);
    await look(page, `train-review-${name}`);

    await button(page, "Try it again").click();
    await waitForPhase(page, "turn");
    const before = await movesShown(page);
    await layOnOwnTrain(page, "11-5");
    await page.getByText("Another move lets one more tile be laid in the same turn.").waitFor();
    await look(page, `train-coach-warning-${name}`);
    await button(page, "Take it back").click();
    assert.equal(await movesShown(page), before);
    await layOnOwnTrain(page, "5-5");
    await waitForMoveAfter(page, before);
    await page.goBack();
    await page.getByText("You: one mistake.").waitFor();
  });
}

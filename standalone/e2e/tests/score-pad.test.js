// The scorekeeper's papers for Mexican Train, Chicken Foot and any other game. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "../support/app.js";
import { LANDSCAPE, LAPTOP, PHONE, SMALL_PHONE, closeSheet } from "../support/browser.js";
import { pressesDuring, recordPresses, shieldsGone, tapPoint } from "../support/double-tap.js";
import { button, confirm } from "../support/rooms.js";
import { fixture, openStaleTab, store, stored } from "../support/saves.js";
import { assertTotals, press, waitForAlert } from "../support/score.js";
import { assertFits, look } from "../support/screen-checks.js";

const FROZEN = fixture("pad-1.json");
const frozen = (number) => FROZEN[`pad.1799000000000-${number}`].value;
const choose = (page, question, answer) => page.getByRole("group", { name: question }).getByLabel(answer, { exact: true }).check();

async function start(page, names) {
  await page.getByRole("combobox", { name: "Players" }).selectOption({ label: `${names.length}` });
  for (const [index, name] of names.entries()) await page.getByRole("textbox").nth(index).fill(name);
  await look(page, `pad-new-${names.length}`);
  await button(page, "Start").click();
}

async function openPad(app, pad, options) {
  const page = await app.open(options);
  await store(page, "pad.1-1", pad);
  await page.goto(`${app.server.url}#/score/1-1`);
  await page.locator(".score-paper").waitFor();
  return page;
}

/** Types `keys` into the open form. A space is Enter. */
async function type(page, keys) {
  await page.getByRole("dialog").waitFor();
  await shieldsGone(page);
  await page.keyboard.type(keys.replaceAll(" ", "\n"));
}

test("Mexican Train is kept by thumb, refuses what cannot be, and explains its tie-break", async ({ app }) => {
  const page = await app.open({ url: `${app.server.url}#/score`, ...SMALL_PHONE });
  await choose(page, "Game", "Mexican Train");
  await choose(page, "Hands", "4");
  await choose(page, "The 0-0 counts", "25");
  await start(page, ["<b>Ana</b>", "Bo", ""]);
  await page.getByRole("img", { name: "The engine is 3-3" }).waitFor();

  await press(page, "Score hand 1", "1", "Next", "1", "Write it down");
  await waitForAlert(page, "The pips of Player 3 are missing.");
  await press(page, "4", "5", "5", "Write it down");
  await waitForAlert(page, "Too many players have 1 or less.");
  await look(page, "pad-refused");
  await press(page, "<b>Ana</b> 1", "0", "Write it down");
  await waitForAlert(page, "Player 3 · 455 pips is a great many");
  await press(page, "Player 3 455", "Tap tiles", "0-0", "12-11");
  await look(page, "pad-tiles");
  await press(page, "Write it down");
  await assertTotals(page, [0, 1, 48]);
  await page.reload();

  for (const [hand, keys] of [[2, "30 9 0 "], [3, "0 20 17 "], [4, "5 7 0 "]]) {
    await press(page, `Score hand ${hand}`);
    await type(page, keys);
  }
  await assertTotals(page, [35, 37, 65]);
  await press(page, "Correct or undo the last entry", "Next", "5", "Write it down");
  await page.getByText("Won by <b>Ana</b>!").waitFor();
  await page.getByText("<b>Ana</b> & Bo tied on 35. A tie goes to the most hands of zero, and <b>Ana</b> had 2.").waitFor();
  await look(page, "pad-won");

  await page.getByText("Correct an entry").tap();
  await press(page, "Hand 2 (2-2) · 30, 9, 0");
  await confirm(page, "Strike it out");
  await assertTotals(page, [5, 26, 65]);
  await page.getByRole("img", { name: "The engine is 0-0" }).waitFor();
});

test("a plain pad takes negative numbers from a keyboard, and ends when the players say", async ({ app }) => {
  const page = await app.open({ url: `${app.server.url}#/score`, ...LAPTOP });
  await choose(page, "Game", "Plain pad");
  await choose(page, "Which total wins?", "Lowest");
  await start(page, ["Ana", "Bo"]);
  await button(page, "Score round 1").click();
  await type(page, "  ");
  await waitForAlert(page, "Enter a number for at least one player.");
  await type(page, "-1250 ");
  await assertTotals(page, [0, "−1250"]);
  await button(page, "Score round 2").click();
  await type(page, "7");
  await button(page, "Minus").click();
  await look(page, "pad-plain-form");
  await type(page, "  ");
  await assertTotals(page, ["−7", "−1250"]);
  await button(page, "End the match").click();
  await page.reload();
  await page.getByText("Won by Bo!").waitFor();
  await button(page, "Keep playing").click();
  await button(page, "Score round 3").waitFor();
  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: "Continue" }).waitFor();
  assert.deepEqual(await page.locator(".slip dd").allTextContents(), ["−7", "−1250"]);
  assert.ok(await page.getByLabel("Lowest").isChecked());
});

test("two tabs do not both write one hand, and Next takes presses as fast as they come", async ({ app }) => {
  const page = await openPad(app, frozen(2), { prepare: (context) => context.addInitScript(recordPresses) });
  const stale = await openStaleTab(page);
  await press(stale, "Score hand 2");
  await press(page, "Score hand 2");
  const point = await tapPoint(button(page, "Next"));
  const next = () => page.touchscreen.tap(...point);
  assert.deepEqual(await pressesDuring(page, next, page.getByRole("button", { name: "Player 2", pressed: true }), next), ["Next", "Next"]);
  await press(page, "Next");
  await type(page, "0 0 ");
  // Next has nowhere to go now, and must keep the focus.
  await page.locator('.score-next[aria-disabled="true"]:focus').waitFor();
  await type(page, "9 ");
  await waitForAlert(page, "Only one can go out.");
  await press(page, "Ana 0", "4", "Write it down");
  await assertTotals(page, [66, 0, 16]);
  await stale.waitForFunction(() => localStorage["dominoes.pad.1-1"].includes("[4,0,9]"));
  await type(stale, "0 5 6 ");
  await waitForAlert(stale, "nothing was written");
  await assertTotals(stale, [66, 0, 16]);
  assert.equal((await stored(page, "pad.1-1")).entries.length, 2);
});

const LONG_NAMES = ["Bartholomew Oyelaran", "Great-Aunt Philomena", "María de los Ángeles", "Wolfeschlegelsteinha", "Christopher Marlowe", "Grandma Wilhelmina", "Jean-Baptiste Moreau", "Maximiliano Guzmán", "Anastasia Papadaki", "Little Cousin Walter"];

/** Thirteen rounds for ten players. */
const rounds = (number) => Array.from({ length: 13 }, (_, round) => ({ round: LONG_NAMES.map((_, player) => number(round, player)) }));

/** Lists the texts under `selector` that are under 13px, or that stick out of their own box. */
const illegible = (page, selector) =>
  page.locator(selector).evaluateAll((boxes) =>
    boxes.flatMap((box) => {
      const outer = box.getBoundingClientRect();
      const texts = [box, ...box.querySelectorAll("span:not(.visually-hidden), strong, small")].flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text));
      const isBad = (text) => {
        const range = new Range();
        range.selectNode(text);
        const { left, right } = range.getBoundingClientRect();
        const wraps = /^[−\d]+$/.test(text.data) && range.getClientRects().length > 1;
        return wraps || left < outer.left - 0.5 || right > outer.right + 0.5 || parseFloat(getComputedStyle(text.parentElement).fontSize) < 13;
      };
      return texts.filter((text) => text.data.trim() && isBad(text)).map((text) => text.data);
    }),
  );

/** Whether nothing covers or clips the top and the bottom of an element. */
function isInSight(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
}

const TRAIN = { trains: { style: "mexican-train", set: "double-twelve", hands: 13, doubleBlank: 50 } };
const CROWDED = [
  ["train", "fr-FR", TRAIN, rounds((round, player) => (round % 10 === player ? 0 : 9 + ((round * 37 + player * 53) % 120))).slice(1)],
  ["plain", "pt-BR", { plain: "highest" }, rounds((round, player) => (player % 2 ? -99999 : 40 * round)).slice(0, 3)],
];
for (const [name, locale, rules, entries] of CROWDED) {
  test(`ten long names fit a ${name} paper and its form on every screen`, async ({ app }) => {
    const page = await openPad(app, { rules, names: LONG_NAMES, entries }, { locale });
    for (const { viewport } of [LAPTOP, PHONE, SMALL_PHONE, LANDSCAPE]) {
      // axe is slow on so large a table, so it sees only the smallest screen.
      const check = (shot) => (viewport === SMALL_PHONE.viewport || process.env.SHOTS ? look(page, shot) : assertFits(page, { mayScrollDown: true }));
      await page.setViewportSize(viewport);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      assert.deepEqual(await illegible(page, ".score-totals p, .ledger th, .ledger td"), []);
      assert.equal(await page.locator(".ledger td").count(), 10 * entries.length);
      await check(`pad-${name}-${viewport.width}`);

      await page.locator(".pinned .primary").tap();
      await type(page, name === "plain" ? "-12345 ".repeat(9) : "108 ".repeat(9));
      assert.deepEqual(await illegible(page, ".score-hands button"), []);
      for (const part of [".score-hands [aria-pressed=true]", ".score-keys :first-child", ".score-keys :last-child", ".score-next", ".score-write .button"]) {
        assert.ok(await page.locator(part).evaluate(isInSight), `${part} at ${viewport.width}`);
      }
      await check(`pad-${name}-form-${viewport.width}`);
      await closeSheet(page);
    }
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".room-sheets button").first().tap()]);
    // Each of the ten has a column of 170 pixels.
    assert.ok(readFileSync(await download.path()).readUInt32BE(16) > 1700);
    if (process.env.SHOTS) await download.saveAs(`${process.env.SHOTS}/pad-${name}-picture.png`);
  });
}

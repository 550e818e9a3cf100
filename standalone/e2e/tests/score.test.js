// The scorekeeper, for real tiles. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible, assertFits, assertTranslated } from "../support/access.js";
import { test } from "../support/app.js";
import { SMALL_PHONE } from "../support/browser.js";
import { button, confirm } from "../support/rooms.js";
import { sleepingTab, store, stored } from "../support/saves.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8"));

async function look(page, name) {
  await assertAccessible(page);
  await assertTranslated(page);
  await assertFits(page, { mayScrollDown: true });
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/score-${name}.png` });
}

async function start(app, style, names, options) {
  const page = await app.open(options);
  await page.getByRole("link", { name: "Keep score" }).tap();
  await page.getByRole("combobox").first().selectOption({ label: style });
  for (const [index, name] of names.entries()) await page.getByRole("textbox").nth(index).fill(name);
  await look(page, "new");
  await button(page, "Start").tap();
  return page;
}

const pick = (page, question, answer) => page.getByRole("group", { name: question }).getByLabel(answer, { exact: true }).tap();
async function press(page, ...names) {
  for (const name of names) await button(page, name).tap();
}
async function assertTotals(page, totals) {
  const shown = (wanted) => [...document.querySelectorAll(".score-totals strong")].map((it) => it.textContent).join() === wanted;
  await page.waitForFunction(shown, totals.join());
}

test("a Dominican match is kept by thumb, corrected, reloaded, won and shared", async ({ app }) => {
  const page = await start(app, "Dominican", ["<b>South</b>", "East", "North", "West"]);
  await press(page, "End of hand");
  await pick(page, "Who went out?", "East");
  await pick(page, "Who led?", "North");
  await page.getByLabel("Capicúa").tap();
  await press(page, "1", "2", "Next", "7", "Next");
  assert.ok(await button(page, "Write it down").isDisabled(), "a hand has not been counted");
  await look(page, "keys");
  await press(page, "Tap tiles", "6-6", "3-1");
  await look(page, "tiles");
  await press(page, "Write it down");
  await assertTotals(page, [0, 12 + 7 + 16 + 25]);
  await page.getByText("East leads.").waitFor();

  await press(page, "Points in play");
  await pick(page, "Who scored?", "North");
  await page.getByLabel("Everybody else passed").tap();
  await press(page, "Write it down");
  await page.reload();
  await assertTotals(page, [25, 60]);

  await page.getByText("Correct an entry").tap();
  await page.getByRole("button", { name: /East went out/ }).tap();
  await press(page, "9", "9", "9");
  await page.getByText("all the tiles together have 168 pips").waitFor();
  await press(page, "Clear", "6", "9", "Write it down");
  await assertTotals(page, [25, 117]);
  await press(page, "End of hand");
  await pick(page, "How did it end?", "Blocked");
  await pick(page, "Who laid the last tile?", "West");
  await press(page, "4", "0", "Next", "3", "Next", "4", "8", "Next", "2", "Write it down");
  await assertTotals(page, [25, 210]);
  await page.getByText("Won by East & West!").waitFor();
  await look(page, "won");

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Share a picture")]);
  const picture = readFileSync(await download.path());
  assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)], ["PNG", 900]);
  if (process.env.SHOTS) await download.saveAs(`${process.env.SHOTS}/score-picture.png`);

  await press(page, "Play again");
  await assertTotals(page, [0, 0]);
  await confirm(page, "Delete this paper");
  await page.getByRole("heading", { name: "Earlier papers" }).waitFor();
  assert.deepEqual(await page.locator(".slip dd").allTextContents(), ["25", "210"]);
  await look(page, "earlier");
});

test("a count takes three taps on a small phone, and a forgotten one goes in its place", async ({ app }) => {
  const page = await start(app, "All Fives", ["South", "East"], SMALL_PHONE);
  await press(page, "Points in play");
  await pick(page, "Who scored?", "East");
  await look(page, "counts");
  await press(page, "15");
  await page.getByText("Correct an entry").tap();
  await page.getByRole("button", { name: /East made 15/ }).tap();
  await press(page, "Add points before it");
  await pick(page, "Who scored?", "South");
  await press(page, "10");
  await page.getByRole("button", { name: /South made 10/ }).waitFor();
  assert.match((await page.locator(".score-entry").allTextContents()).join(), /^East made 15.*South made 10/);
  await look(page, "fives");
});

test("a correction that leaves a later entry without a leader stops there, and loses nothing", async ({ app }) => {
  const page = await start(app, "Jamaican six love", ["South", "East", "North", "West"], SMALL_PHONE);
  for (const [winner, leader] of [["South", "South"], ["South"], ["North"]]) {
    await press(page, "End of hand");
    await pick(page, "Who went out?", winner);
    if (leader) await pick(page, "Who led?", leader);
    await press(page, "Write it down");
  }
  await assertTotals(page, [3, 0]);
  await page.getByText("Correct an entry").tap();
  await page.getByRole("button", { name: /South went out/ }).first().tap();
  await pick(page, "Who went out?", "East");
  await press(page, "Write it down");
  await page.getByRole("button", { name: /North went out · not counted/ }).waitFor();
  await assertTotals(page, [0, 0]);
  await look(page, "wiped");
  await press(page, "Correct it");
  await pick(page, "Who led?", "West");
  await press(page, "Write it down");
  await assertTotals(page, [1, 0]);
});

test("a score paper in format 1 opens, in Spanish too", async ({ app }) => {
  const page = await app.open({ locale: "es-DO", ...SMALL_PHONE });
  await store(page, "score.1-1", fixture("score-1.json"));
  await page.goto(`${app.server.url}#/score/1-1`);
  await assertTotals(page, [25, 60]);
  await press(page, "Fin de mano");
  await pick(page, "¿Quién dominó?", "North");
  await look(page, "es");
});

const PAPER = fixture("score-1.json");
const [HAND, ALL_PASS] = PAPER.entries;
const OPENING_PASS = { ...ALL_PASS, allPass: false, openingPass: true };

async function openPaper(app, paper) {
  const page = await app.open();
  await store(page, "score.1-1", paper);
  await page.goto(`${app.server.url}#/score/1-1`);
  await page.getByText("Correct an entry").tap();
  return page;
}

test("a score paper that lists its changes opens", async ({ app }) => {
  await assertTotals(await openPaper(app, fixture("score-2.json")), [25, 25]);
});

for (const isAsleep of [false, true]) {
  test(`a correction keeps to its own entry while another tab strikes one out${isAsleep ? " unheard" : ""}`, async ({ app }) => {
    const other = await openPaper(app, { ...PAPER, entries: ["p1", "p3", "p2"].map((seat) => ({ ...ALL_PASS, seat })) });
    const page = isAsleep ? await sleepingTab(other) : await other.context().newPage();
    await page.goto(other.url());
    await page.getByText("Correct an entry").tap();
    const correct = (tab, name) => tab.getByRole("button", { name: `${name} made them pass` }).tap();
    const strike = async (name) => {
      await correct(other, name);
      await confirm(other, "Strike it out");
      await other.getByRole("dialog").waitFor({ state: "detached" });
    };
    const seats = async () => (await stored(page, "score.1-1")).entries.map(({ seat }) => seat);

    await correct(page, "North");
    await pick(page, "Who scored?", "West");
    await strike("<b>South</b>");
    await page.waitForFunction(() => !localStorage["dominoes.score.1-1"].includes('"p1"'));
    await press(page, "Write it down");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.deepEqual(await seats(), ["p4", "p2"]);

    await correct(page, "West");
    await strike("West");
    await page.waitForFunction(() => !localStorage["dominoes.score.1-1"].includes('"p4"'));
    if (isAsleep) await press(page, "Write it down");
    await page.getByRole("alert").getByText("nothing was written").waitFor();
    assert.deepEqual(await seats(), ["p2"]);
  });
}

test("122 pips for one player, and a second opening pass, are refused", async ({ app }) => {
  const page = await openPaper(app, { ...PAPER, entries: [HAND, { ...OPENING_PASS, seat: "p2" }] });
  const assertRefused = async (why) => {
    assert.ok(await button(page, "Write it down").isDisabled());
    await page.getByRole("alert").getByText(why).waitFor();
  };
  await press(page, "End of hand");
  await pick(page, "Who went out?", "East");
  await press(page, "1", "2", "2", "Next", "4", "Next", "5");
  await assertRefused("at most 69 pips");
  await look(page, "too-heavy");
  await page.setViewportSize(SMALL_PHONE.viewport);
  await button(page, "1").scrollIntoViewIfNeeded();
  const [refusal, key] = await Promise.all([page.getByRole("alert").boundingBox(), button(page, "1").boundingBox()]);
  assert.ok(refusal.y >= 0 && refusal.y + refusal.height <= key.y);
  await look(page, "too-heavy-small");
  await press(page, "Close", "Points in play");
  await pick(page, "Who scored?", "East");
  await page.getByLabel("A pass on the lead").tap();
  await assertRefused("only one pass on the lead");
});

test("a paper that was stored with impossible entries counts them all, says so, and goes on", async ({ app }) => {
  const heavy = { ...HAND, end: { ...HAND.end, pips: [122, null, 7, 16] } };
  const page = await openPaper(app, { ...PAPER, entries: [heavy, OPENING_PASS, OPENING_PASS] });
  await assertTotals(page, [50, 170]);
  await page.getByRole("alert").getByText("at most 69 pips").waitFor();
  await look(page, "as-written");
  await press(page, "Points in play");
  await pick(page, "Who scored?", "North");
  await page.getByLabel("Everybody else passed").tap();
  await press(page, "Write it down");
  await assertTotals(page, [75, 170]);
  await press(page, "Correct it", "1", "2", "Write it down");
  await assertTotals(page, [75, 60]);
  await page.getByRole("alert").getByText("only one pass on the lead").waitFor();
});

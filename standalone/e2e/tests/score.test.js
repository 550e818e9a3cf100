// The scorekeeper, for real tiles. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "../support/app.js";
import { LANDSCAPE, LAPTOP, SMALL_PHONE } from "../support/browser.js";
import { shieldsGone } from "../support/double-tap.js";
import { button, confirm } from "../support/rooms.js";
import { openStaleTab, store, stored } from "../support/saves.js";
import { assertTotals, press, waitForAlert } from "../support/score.js";
import { look } from "../support/screen-checks.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8"));

async function start(app, style, names, options) {
  const page = await app.open(options);
  await page.getByRole("link", { name: "Keep score" }).click();
  await page.getByRole("combobox").first().selectOption({ label: style });
  for (const [index, name] of names.entries()) await page.getByRole("textbox").nth(index).fill(name);
  await look(page, "new");
  await button(page, "Start").click();
  return page;
}

const pick = (page, question, answer) => page.getByRole("group", { name: question }).getByLabel(answer, { exact: true }).tap();
const entries = (page) => page.locator(".score-entry").allTextContents();
const waitForFormToClose = (page) => page.getByRole("dialog").waitFor({ state: "detached" });
const NAMES = ["South", "East", "North", "West"];

test("a Dominican match is kept by thumb, corrected, reloaded, won and shared", async ({ app }) => {
  const page = await start(app, "Dominican", ["<b>South</b>", "East", "North", "West"]);
  await look(page, "blank");
  await press(page, "East & West", "3", "5");
  await look(page, "keys");
  await press(page, "Capicúa", "Write it down");
  await assertTotals(page, [0, 35 + 25]);
  await page.getByText("East or West plays first.").waitFor();

  await press(page, "Points in play", "Write it down");
  await waitForAlert(page, "Answer this first: Who scored?");
  await pick(page, "Who scored?", "<b>South</b> & North");
  await page.getByLabel("Everybody else passed").tap();
  await press(page, "Write it down");
  await page.reload();
  await assertTotals(page, [25, 60]);

  await page.getByText("Correct an entry").tap();
  await press(page, "Hand 1 · Won by East & West · +60", "9", "9", "9");
  await waitForAlert(page, "all the tiles together have 168 pips");
  await press(page, "Clear", "Write it down");
  await waitForAlert(page, "Enter the pips first.");
  await press(page, "Tap tiles", "6-6", "6-5", "6-4", "5-5", "5-4", "6-3", "4-4");
  await look(page, "tiles");
  await press(page, "Write it down");
  await assertTotals(page, [25, 69 + 25]);

  // The engine decides this block: the blocker is lighter than the next player.
  await press(page, "<b>South</b> & North", "Blocked", "Count each player");
  await pick(page, "Who laid the last tile?", "West");
  await press(page, "5", "0", "Next", "1", "3", "Next", "5", "1", "Write it down");
  await waitForAlert(page, "The pips of West are missing.");
  await look(page, "by-seat");
  await press(page, "Next", "2", "Write it down");
  await assertTotals(page, [25, 210]);
  await page.getByText("Won by East & West!", { exact: true }).waitFor();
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
  await page.getByRole("button", { name: /East: ends of 15/ }).tap();
  await press(page, "Add points before it");
  await pick(page, "Who scored?", "South");
  await press(page, "10");
  await page.getByRole("button", { name: /South: ends of 10/ }).waitFor();
  assert.deepEqual(await entries(page), ["Hand 1 · East: ends of 15 · +15", "Hand 1 · South: ends of 10 · +10"]);
  await look(page, "fives");
});

test("where a hand is worth one point, it is a side and done, and a tie is nobody's", async ({ app }) => {
  const page = await start(app, "Jamaican six love", NAMES, SMALL_PHONE);
  await press(page, "South & North", "Write it down", "South & North", "Write it down");
  await assertTotals(page, [2, 0]);
  await press(page, "East & West", "Blocked");
  await pick(page, "Who won the hand?", "Nobody");
  await look(page, "tie");
  await press(page, "Write it down");
  await page.getByText("First to play: Highest double.").waitFor();
  assert.equal((await entries(page))[0], "Hand 3 · Blocked, and nobody won · No score");
  await press(page, "East & West", "Write it down");
  await assertTotals(page, [0, 0]);
});

test("a forgotten hand goes in its place, and a name can be corrected", async ({ app }) => {
  const page = await start(app, "Puerto Rican 500", ["Suoth", ...NAMES.slice(1)], SMALL_PHONE);
  await press(page, "East & West", "2", "0");
  await look(page, "keys-small");
  await press(page, "Write it down");
  await assertTotals(page, [0, 20 + 100]);
  await page.getByText("Correct an entry").tap();
  await page.getByRole("button", { name: /^Hand 1/ }).tap();
  await press(page, "Add a hand before it");
  await pick(page, "Who won the hand?", "Suoth & North");
  await press(page, "9", "Write it down");
  // The first hand's prize is now the forgotten hand's.
  await assertTotals(page, [9 + 100, 20 + 75]);
  await press(page, "Names");
  await page.getByRole("textbox").first().fill("South");
  await look(page, "names");
  await press(page, "Save");
  await page.reload();
  await assertTotals(page, [109, 95]);
  assert.deepEqual(await entries(page), ["Hand 2 · Won by East & West · +95", "Hand 1 · Won by South & North · +109"]);
});

test("on a laptop a total, a count and each player's pips can be typed", async ({ app }) => {
  const page = await start(app, "All Fives", NAMES, LAPTOP);
  const type = async (...keys) => {
    await page.getByRole("dialog").waitFor();
    await shieldsGone(page);
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(page, "East").click();
  await type("2", "9", "Backspace", "3");
  await look(page, "laptop");
  await type("Enter");
  await assertTotals(page, [0, 25, 0, 0]);
  await button(page, "Points in play").click();
  await page.getByLabel("North", { exact: true }).click();
  await type("1", "4", "Enter");
  await waitForAlert(page, "Ends of 14 score nothing.");
  await type("1", "5", "Enter");
  await assertTotals(page, [0, 25, 15, 0]);
  for (const name of ["South", "Blocked", "Count each player"]) await button(page, name).click();
  await page.getByRole("group", { name: "Who laid the last tile?" }).getByLabel("West").click();
  await type("4", "Enter", "9", "Enter", "1", "0", "Enter", "1", "1", "Enter");
  await assertTotals(page, [30, 25, 15, 0]);
});

test("Back closes an open form, and leaves the paper only when none is open", async ({ app }) => {
  const page = await start(app, "Venezuelan", NAMES);
  await page.locator(".score-paper").waitFor();
  const paper = page.url();
  for (const name of ["East & West", "The rules"]) {
    await press(page, name);
    await page.getByRole("dialog").waitFor();
    await page.goBack();
    await waitForFormToClose(page);
    assert.equal(page.url(), paper);
  }
  await press(page, "East & West", "7", "Write it down");
  await assertTotals(page, [0, 7]);
  await page.goBack();
  await page.getByRole("heading", { name: "A new score paper" }).waitFor();
});

test("a correction that leaves a later block without a leader stops there, and loses nothing", async ({ app }) => {
  const page = await start(app, "Jamaican six love", NAMES, SMALL_PHONE);
  await press(page, "South & North", "Write it down", "South & North", "Write it down", "South & North", "Blocked", "Count each player");
  await pick(page, "Who laid the last tile?", "North");
  await press(page, "3", "Next", "8", "Next", "9", "Next", "7", "Write it down");
  await assertTotals(page, [3, 0]);
  await page.getByText("Correct an entry").tap();
  await page.getByRole("button", { name: /^Hand 2/ }).tap();
  await pick(page, "Who won the hand?", "East & West");
  await press(page, "Write it down");
  await page.getByRole("button", { name: /North blocked · not counted/ }).waitFor();
  await assertTotals(page, [0, 0]);
  await look(page, "wiped");
  await press(page, "Correct it");
  await pick(page, "Who played first?", "West");
  await press(page, "Write it down");
  await assertTotals(page, [1, 0]);
});

test("a score paper in format 1 opens, in Spanish too", async ({ app }) => {
  const page = await app.open({ locale: "es-DO", ...SMALL_PHONE });
  await store(page, "score.1-1", fixture("score-1.json"));
  await page.goto(`${app.server.url}#/score/1-1`);
  await assertTotals(page, [25, 60]);
  await press(page, "East y West");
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

test("a score paper with totals opens", async ({ app }) => {
  const page = await openPaper(app, fixture("score-3.json"));
  await assertTotals(page, [48, 60]);
  await page.getByText("South or North plays first.").waitFor();
  await page.setViewportSize(LANDSCAPE.viewport);
  await look(page, "landscape");
  await press(page, "East & West", "1", "2");
  await look(page, "landscape-keys");
});

test("in text twice the size, on a small phone, no figure comes near its neighbour", async ({ app }) => {
  for (const [seats, teams] of [[4, "pairs"], [3, "alone"], [4, "alone"]]) {
    const rules = { ...PAPER.rules, seats, settings: { ...PAPER.rules.settings, teams, target: "999", capicua: "100" } };
    const won = (seat) => ({ ...HAND, seat: `p${seat}`, end: { ...HAND.end, leader: null, pips: [] }, total: { won: 88 } });
    const sides = [1, 2, 3, 4].slice(0, teams === "pairs" ? 2 : seats);
    const page = await openPaper(app, { ...PAPER, rules, names: NAMES.slice(0, seats), entries: sides.map(won) });
    await page.setViewportSize(SMALL_PHONE.viewport);
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    await assertTotals(page, sides.map(() => 188));
    const margins = await page.locator(".score-totals strong, .ledger td").evaluateAll((cells) =>
      cells.map((cell) => {
        const text = new Range();
        text.selectNodeContents(cell);
        return text.getClientRects().length === 1 && 1 - text.getBoundingClientRect().width / cell.getBoundingClientRect().width;
      }),
    );
    assert.ok(Math.min(...margins) > 0.1, `${margins}`);
    await page.evaluate(() => scrollTo(0, 0));
    await look(page, `large-${sides.length}`);
  }
});

for (const isAsleep of [false, true]) {
  test(`a correction keeps to its own entry while another tab strikes one out${isAsleep ? " unheard" : ""}`, async ({ app }) => {
    const rules = { ...PAPER.rules, settings: { ...PAPER.rules.settings, teams: "alone" } };
    const other = await openPaper(app, { ...PAPER, rules, entries: ["p1", "p3", "p2"].map((seat) => ({ ...ALL_PASS, seat })) });
    const page = isAsleep ? await openStaleTab(other) : await other.context().newPage();
    await page.goto(other.url());
    await page.getByText("Correct an entry").tap();
    const correct = (tab, name) => tab.getByRole("button", { name: `${name}: everybody else passed` }).tap();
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

test("a total that no hand has and a second opening pass are refused, and a total of 122 is questioned", async ({ app }) => {
  const page = await openPaper(app, { ...PAPER, entries: [HAND, { ...OPENING_PASS, seat: "p2" }] });
  const assertRefused = async (why) => {
    await press(page, "Write it down");
    await waitForAlert(page, why);
    assert.equal((await stored(page, "score.1-1")).entries.length, 2);
  };
  await press(page, "Points in play");
  await pick(page, "Who scored?", "East & West");
  await page.getByLabel("A pass on the lead").tap();
  await assertRefused("only one pass on the lead");
  await press(page, "Close", "East & West", "Blocked", "Count each player");
  await pick(page, "Who laid the last tile?", "East");
  await press(page, "1", "2", "2", "Next", "4", "Next", "5");
  await assertRefused("one player can be left with at most 69 pips");
  await press(page, "Close", "East & West", "1", "5", "4");
  await assertRefused("at most 153 pips between them");
  await look(page, "too-heavy");
  await page.setViewportSize(SMALL_PHONE.viewport);
  await button(page, "1").scrollIntoViewIfNeeded();
  const [refusal, key] = await Promise.all([page.getByRole("alert").boundingBox(), button(page, "1").boundingBox()]);
  assert.ok(refusal.y >= 0 && refusal.y + refusal.height <= key.y);
  await look(page, "too-heavy-small");
  await press(page, "Clear", "1", "2", "2");
  await assertRefused("122 pips is a great many for one hand");
  await press(page, "Yes, write it down");
  await assertTotals(page, [0, 60 + 25 + 122]);
});

test("a paper that was stored with impossible entries counts them all, says so, and goes on", async ({ app }) => {
  const heavy = { ...HAND, end: { ...HAND.end, pips: [122, null, 7, 16] } };
  const page = await openPaper(app, { ...PAPER, entries: [heavy, OPENING_PASS, OPENING_PASS] });
  await assertTotals(page, [50, 170]);
  await page.getByRole("alert").getByText("at most 69 pips").waitFor();
  await look(page, "as-written");
  await press(page, "Points in play");
  await pick(page, "Who scored?", "<b>South</b> & North");
  await page.getByLabel("Everybody else passed").tap();
  await press(page, "Write it down");
  await assertTotals(page, [75, 170]);
  await press(page, "Correct it", "1", "2", "Write it down");
  await assertTotals(page, [75, 60]);
  await page.getByRole("alert").getByText("only one pass on the lead").waitFor();
});

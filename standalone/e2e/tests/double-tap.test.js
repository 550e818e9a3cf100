// A double tap does one thing, on every screen. What is under the second tap depends on the phone's height.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { test } from "../support/app.js";
import { LAPTOP, PHONE, closeSheet } from "../support/browser.js";
import { doubleTap, pressesDuring, recordPresses, shieldsGone, tapPoint } from "../support/double-tap.js";
import { doStep, scriptOf } from "../support/lessons.js";
import { button, closeSheets, fromMenu } from "../support/rooms.js";
import { dealt, instantPlay, restartWith, startStyle, store, stored, tiles } from "../support/saves.js";
import { byClickEvent, findMove, playHand, playMatch, playTurn, position, waitForPhase } from "../support/table.js";

const HEIGHTS = [667, 750, 844];

const FIVE_BLANK_WINS = {
  deals: [
    {
      hands: [tiles("5-0 5-1 2-1 3-1 4-1 6-1 1-1 2-2 3-3"), tiles("5-5 1-0 2-0 3-0 4-0 6-0 0-0 6-6 4-4")],
      stock: tiles("3-2 4-2 5-2 6-2 4-3 5-3 6-3 5-4 6-4 6-5"),
      leader: "p2",
      lowLeft: false,
    },
  ],
  start: [240, 235],
  moves: "5-5",
  version: 1,
};
const RECORD = fileURLToPath(new URL("../records/same-tile.json", import.meta.url));

const link = (page, name) => page.getByRole("link", { name });
const heading = (page, name) => page.getByRole("heading", { name });
const dialog = (page, name) => page.getByRole("dialog", { name });
const phase = (page, ...phases) => page.locator(phases.map((name) => `.dm[data-phase="${name}"]`).join());
const choice = (page, question, answer) => page.getByRole("group", { name: question }).getByLabel(answer, { exact: true });
const goTo = (page, path) => page.goto(new URL(`#/${path}`, page.url()).href);

function open(app, device, { path = "", seed } = {}) {
  const prepare = async (context) => {
    await instantPlay({ seed })(context);
    await context.addInitScript(recordPresses);
  };
  return app.open({ ...device, prepare, url: `${app.server.url}#/${path}`, permissions: ["clipboard-write"] });
}

/** Chooses two people at a table for two, so that every turn begins with the cover. */
async function openPassThePhone(app, device) {
  const page = await open(app, device, { path: "style/dominican-1v1" });
  await page.getByText("Pass the phone").click();
  await page.getByRole("switch", { name: "Player 2 is a person" }).check();
  return page;
}

async function playCoveredHand(page) {
  while ((await waitForPhase(page, "hand-over", "turn", "result")) !== "result") {
    if (await page.locator(".dm-cover").count()) await byClickEvent(page, ".dm-cover button");
    await playTurn(page);
  }
}

async function assertCovered(page) {
  await shieldsGone(page);
  assert.deepEqual([await page.locator(".dm-cover").count(), (await position(page)).rack], [1, []]);
}

/** Makes a move without a tap, so that the press guard does not start. */
async function playMove(page, tile, arm) {
  await waitForPhase(page, "turn");
  await byClickEvent(page, `.dm-held[data-tile="${tile}"]`);
  await byClickEvent(page, `.dm-end[data-arm="${arm}"]`);
}

const SCENARIOS = {
  async "pass the phone"(app, phone) {
    const page = await openPassThePhone(app, phone);
    await doubleTap(page.locator(".pinned .primary"), phase(page, "hand-over"));
    await assertCovered(page);
    await doubleTap(button(page, "Show my tiles"), phase(page, "turn"));
    await playCoveredHand(page);
    await doubleTap(button(page, "Next hand"), phase(page, "hand-over"));
    await assertCovered(page);
  },

  async "a match, its review and its history"(app, phone) {
    const page = await open(app, phone);
    await doubleTap(button(page, /^Play/), phase(page, "turn"));
    const { id, game } = await stored(page, "match");
    await goTo(page, "");
    await doubleTap(button(page, /^New match/), dialog(page, "A match is in progress"));
    assert.equal((await stored(page, "match")).id, id);
    await doubleTap(link(page, "Go back to it"), phase(page, "turn"));
    await goTo(page, "my-table");
    await doubleTap(button(page, /^Play/), dialog(page, "A match is in progress"));
    await doubleTap(button(page, "Start a new one"), phase(page, "turn"));
    await goTo(page, "");
    await doubleTap(link(page, /^Continue/), phase(page, "turn"));

    await restartWith(page, { start: game.start.map(() => game.rules.settings.target - 1) });
    await playMatch(page);
    await doubleTap(button(page, "Fair play"), dialog(page, "Fair play"));
    await doubleTap(button(page, "Check"), page.locator(".fair-verdict"));
    await closeSheet(page);
    await doubleTap(button(page, "Play again"), phase(page, "turn"));
    await goTo(page, "history");
    await doubleTap(link(page, "Review"), heading(page, "Was it the tiles?"));
    await doubleTap(button(page, "Copy the link"), page.getByText("Link copied."));
    await goTo(page, "history");
    await doubleTap(button(page, "Delete this match"), dialog(page, "Delete this match"));
    await doubleTap(button(page, "Delete it"), page.getByText("No finished matches yet"));
    await page.getByLabel("Open a record file").setInputFiles(RECORD);
    await page.getByRole("combobox", { name: "Seat" }).selectOption("Player 4");
    await page.getByText("Player 4: 2 mistakes.").waitFor();
    await doubleTap(button(page, "Next mistake"), page.getByRole("region", { name: "This move" }).getByText("6-6 to the 6"));
  },

  async "a lesson, a puzzle, the daily deal and the coach"(app, phone) {
    const page = await open(app, phone);
    await doubleTap(link(page, /^Learn$/), link(page, /^Your first tiles/));
    await goTo(page, "learn/double");
    await playMove(page, "5-5", "L");
    await doubleTap(button(page, "Next"), page.locator('.dm-held[data-tile="3-3"]'));
    await playMove(page, "3-3", "L");
    await doubleTap(link(page, "Next lesson"), page.locator('.drill[data-verdict=""]'));
    await goTo(page, "learn/match");
    await doubleTap(button(page, "Next"), page.locator('.lesson-slip[data-step="doubles"]'));
    for (const step of scriptOf("match").slice(1, -1)) await doStep(page, step, byClickEvent);
    await doubleTap(button(page, "Play a match"), page.locator(".dm"));
    await goTo(page, "puzzles/1");
    await playMove(page, "6-3", "R");
    await doubleTap(link(page, "Next"), page.locator('.drill[data-verdict=""]'));
    await goTo(page, "puzzles");
    await doubleTap(link(page, "Next puzzle"), phase(page, "turn"));
    await doubleTap(button(page, "Hint"), page.locator(".drill:not(:has(button))"));
    await goTo(page, "daily");
    await doubleTap(link(page, "Play today’s hand"), phase(page, "turn"));
    await playTurn(page);
    await goTo(page, "daily");
    await doubleTap(link(page, "Continue"), page.locator(".dm"));
    await playHand(page);
    await doubleTap(link(page, "See how you did"), button(page, "Copy the line"));
    await doubleTap(button(page, "Copy the line"), page.getByText("Copied."));

    await goTo(page, "style/all-fives");
    await page.getByRole("radio", { name: "2" }).check();
    await page.tap(".pinned .primary");
    await waitForPhase(page, "turn");
    await store(page, "preferences", { board: { speed: "instant" }, coach: true });
    await restartWith(page, FIVE_BLANK_WINS);
    await playMove(page, "5-1", "R");
    await doubleTap(button(page, "Take it back"), phase(page, "turn"));
    await doubleTap(button(page, "Coach"), dialog(page, "Coach"));
    await doubleTap(button(page, "What would you play?"), page.getByText("I would play 5-0"));
  },

  async "the scorekeeper"(app, phone) {
    const page = await open(app, phone, { path: "score" });
    const totals = () => page.locator(".score-totals strong").allTextContents();
    await page.getByRole("combobox").first().selectOption({ label: "All Fives" });
    await page.getByRole("radio", { name: "2" }).check();
    await doubleTap(button(page, "Start"), page.locator(".score-paper"));
    await doubleTap(button(page, "Points in play"), page.getByText("Who scored?"));
    await choice(page, "Who scored?", "Player 1").tap();
    // A count's key repeats as a digit does, for as long as it is there.
    await tapAndTapOutcome(button(page, "35"), page.getByText("Correct an entry"));
    assert.deepEqual([await totals(), await page.getByRole("dialog").count()], [["35", "0"], 0]);

    await goTo(page, "score");
    await doubleTap(link(page, "Continue"), page.locator(".score-paper"));
    const id = page.url().split("/").at(-1);
    const paper = await stored(page, `score.${id}`);
    const repeatEntry = async (times) => {
      await store(page, `score.${id}`, { ...paper, entries: Array(times).fill(paper.entries[0]) });
      await page.reload();
    };
    await repeatEntry(9);
    await doubleTap(button(page, "Correct it"), page.getByText("Who scored?"));
    await repeatEntry(7);
    await doubleTap(button(page, "Player 1"), dialog(page, "End of hand"));
    const [x, y] = await tapPoint(button(page, "1"));
    const one = () => page.touchscreen.tap(x, y);
    assert.deepEqual(await pressesDuring(page, one, page.locator(".score-total").getByText("1", { exact: true }), one), ["1", "1"]);
    await doubleTap(button(page, "Write it down"), page.getByText("Won by Player 1!"));
    assert.deepEqual(await totals(), ["255", "0"]);
    await doubleTap(button(page, "Play again"), button(page, "Player 1"));
    await doubleTap(button(page, "Delete this paper"), dialog(page, "Delete this paper"));
    await doubleTap(button(page, "Yes"), heading(page, "Earlier papers"));
  },

  async "a room"(app, phone) {
    const host = await open(app, phone, { path: "friends" });
    await host.getByLabel("Your name").fill("South");
    await host.getByRole("combobox").first().selectOption({ label: "Puerto Rican 200" });
    await doubleTap(button(host, "Open a table"), host.locator(".room-code"));
    const code = await host.locator(".room-code").textContent();
    await doubleTap(button(host, "Change the rules"), dialog(host, "Change the rules"));
    await host.locator("summary", { hasText: "Winning the match" }).tap();
    await host.getByRole("combobox", { name: "Play to" }).selectOption({ label: "Another number…" });
    await host.getByRole("textbox", { name: /Play to/ }).fill("1");
    await doubleTap(button(host, "Play by these rules"), heading(host, /house rules/));

    const first = await open(app, phone, { path: `room/${code}`, seed: 2 });
    await first.getByLabel("Your name").fill("East");
    await doubleTap(button(first, "Sit down"), first.locator(".room-code"));
    await button(first, "Your place").tap();
    await doubleTap(button(first, "Move to another device"), first.getByRole("dialog").locator(".room-secret"));
    const transfer = (await first.getByRole("dialog").locator(".room-secret").textContent()).replaceAll(" ", "");
    const friend = await open(app, phone, { path: `move/${code}/${transfer}`, seed: 3 });
    await doubleTap(button(friend, "Move my seat here"), friend.locator(".room-code"));
    await first.close();

    await doubleTap(button(host, "Add bots and deal"), host.locator(".dm"));
    await doubleTap(button(host, "Talk"), dialog(host, "Talk"));
    await host.getByLabel("Message").fill("Good luck");
    await doubleTap(button(host, "Send"), host.locator(".chat-lines").getByText("Good luck"));
    await closeSheet(host);
    await Promise.all([playMatch(host), playMatch(friend)]);
    await doubleTap(button(host, "Play again"), host.getByText("Waiting for East"));
    await doubleTap(button(friend, "Play again"), phase(friend, "turn", "waiting"));
  },

  async "a table's key, guests and owner"(app, phone) {
    const owner = await open(app, phone, { path: "friends" });
    await owner.getByLabel("Your name").fill("South");
    await owner.getByRole("combobox").first().selectOption({ label: "Dominican, one on one" });
    await button(owner, "Open a table").tap();
    const code = await owner.locator(".room-code").textContent();
    await doubleTap(button(owner, "I have kept it"), owner.locator("body:not(:has(.room-secret))"));
    const enter = async (name, buttonName, outcome) => {
      const page = await open(app, phone, { path: `room/${code}`, seed: name.length });
      await page.getByLabel("Your name").fill(name);
      await doubleTap(button(page, buttonName), page.locator(outcome));
      return page;
    };
    const east = await enter("East", "Sit down", ".room-code");
    await owner.getByText("East").first().waitFor();
    await doubleTap(owner.locator(".pinned .primary"), owner.locator(".dm"));
    const guest = await enter("Visitor", "Watch", ".dm");
    await doubleTap(button(owner, "Let in"), guest.getByText("You were let in"));
    await guest.close();

    await fromMenu(east, "Stop the match");
    await doubleTap(button(east, "Concede"), button(east, "Yes"));
    await doubleTap(button(east, "Yes"), east.getByText("Conceded by East"));
    await link(owner, "Review").tap();
    await button(east, "Play again").tap();
    await doubleTap(link(owner, /back to the table/), owner.getByText("Conceded by East"));

    const tabs = await Promise.all([1, 2, 3].map(() => east.context().newPage()));
    for (const tab of tabs) await tab.goto(east.url());
    await doubleTap(button(east, "Play in this window"), east.getByText("Conceded by East"));
    await Promise.all(tabs.map((tab) => tab.close()));

    await button(owner, "People").tap();
    const personButton = (name, action) => button(owner.getByRole("group", { name, exact: true }), action);
    await doubleTap(personButton("Visitor", "Lost their device?"), button(owner, "Yes"));
    await doubleTap(button(owner, "Yes"), dialog(owner, "A code for Visitor"));
    await closeSheets(owner);
    await button(owner, "People").tap();
    await doubleTap(personButton("East", "Remove"), button(owner, "Yes"));
    await doubleTap(button(owner, "Yes"), button(east, "Try again"));
    await doubleTap(button(east, "Try again"), button(east, "Come in again"));
  },
};

/** Works like `doubleTap`, for a control that is meant to accept an immediate second tap. */
async function tapAndTapOutcome(control, outcome) {
  const page = control.page();
  const [x, y] = await tapPoint(control);
  const tap = () => page.touchscreen.tap(x, y);
  const pressed = await pressesDuring(page, tap, outcome, tap);
  assert.equal(pressed.length, 1, `${control} pressed ${JSON.stringify(pressed)}`);
}

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  test.describe(`each double tap does one thing: ${name}`, () => {
    for (const height of HEIGHTS) {
      test(`at 390x${height}`, ({ app }) => scenario(app, { ...PHONE, viewport: { width: 390, height } }));
    }
  });
}

test.describe("the cover stays up", () => {
  const showButton = (page) => button(page, "Show my tiles");
  const twice = (key) => (page) => pressesDuring(page, () => page.keyboard.press(key), showButton(page), () => showButton(page).press(key));
  // A held key goes on repeating long after a double press would have ended.
  async function holdEnter(page) {
    await page.keyboard.down("Enter");
    await showButton(page).waitFor();
    await shieldsGone(page);
    await showButton(page).focus();
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  }
  for (const [name, press] of Object.entries({ "Enter twice": twice("Enter"), "Space twice": twice("Space"), "a held Enter": holdEnter })) {
    test(`under ${name}, on Play and on Next hand`, async ({ app }) => {
      const page = await openPassThePhone(app, LAPTOP);
      await page.locator(".pinned .primary").focus();
      await press(page);
      await assertCovered(page);
      await showButton(page).press("Enter");
      await waitForPhase(page, "turn");
      await playCoveredHand(page);
      await page.locator(".dm-sheet [data-primary]:focus").waitFor();
      await shieldsGone(page);
      await press(page);
      await assertCovered(page);
    });
  }

  test("under a tap that was on its way when the cover came unasked", async ({ app }) => {
    const page = await openPassThePhone(app, PHONE);
    await page.tap(".pinned .primary");
    const [x, y] = await tapPoint(button(page, "Show my tiles"));
    await byClickEvent(page, ".dm-cover button");
    await pressesDuring(page, () => playTurn(page), phase(page, "hand-over"), () => page.touchscreen.tap(x, y));
    await assertCovered(page);
  });
});

test("quick taps on Draw each draw, and a tile and its end may follow at once", async ({ app }) => {
  const page = await open(app, PHONE);
  await startStyle(page, "dominican-1v1");
  const stock = tiles("3-1 3-2 6-0 3-3 4-0 4-1 4-2 4-3 4-4 5-0 5-1 5-2 5-3 5-4");
  await restartWith(page, dealt([tiles("0-0 1-0 1-1 2-0 2-1 2-2 3-0"), tiles("6-6 6-5 6-4 6-3 6-2 6-1 5-5")], stock));
  const tapOn = async (selector) => {
    const { x, y, width, height } = await page.locator(`${selector}:enabled`).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  async function drawAndPlay() {
    for (const tile of stock.slice(0, 3)) {
      await tapOn(".dm-boneyard");
      await page.locator(`.dm[data-phase="turn"] .dm-held[data-tile="${tile}"]`).waitFor();
    }
    for (const selector of await findMove(page)) await tapOn(selector);
  }
  const pressed = await pressesDuring(page, drawAndPlay, page.locator('.dm-laid[data-tile="6-0"]'), () => {});
  assert.equal(pressed.length, 5);
});

test("a tap too many on Draw does not pass", async ({ app }) => {
  const page = await open(app, PHONE);
  await startStyle(page, "dominican-1v1");
  const hands = [tiles("0-0 1-0 1-1 2-0 2-1 2-2 3-0"), tiles("6-6 6-5 6-4 6-3 6-2 6-1 6-0")];
  const stock = tiles("3-1 3-2 3-3 4-0 4-1 4-2 4-3 4-4 5-0 5-1 5-2 5-3 5-4 5-5");
  await restartWith(page, { ...dealt(hands, stock), moves: `6-6${" draw".repeat(13)}`, version: 14 });
  await tapAndTapOutcome(button(page, /^Draw/), button(page, "Pass"));
  await doubleTap(button(page, "Pass"), page.locator(".dm-laid").nth(1));
});

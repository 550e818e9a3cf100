// A table between matches: how the last match ended, and whom the next waits for. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { test } from "../support/app.js";
import { SMALL_PHONE } from "../support/browser.js";
import { skipTime } from "../support/page-clock.js";
import { assertUncovered, button, closeSheets, concede, confirm, fromMenu, goToStartScreen, intercepting, joinTable, openTable } from "../support/rooms.js";
import { look } from "../support/screen-checks.js";
import { playMatch, playTurn, waitForPhase } from "../support/table.js";

// The grace period never expires here, however slow the machine. The server's tests cover its expiry.
test.use({ serverFlags: "--beat-ms 0 --grace-ms 3600000" });

const SHORT_MATCH = ["Puerto Rican 200", { rules: { target: "6" } }];
const waitForDeal = (page) => page.locator(".dm:not([data-phase=over]) .dm-held").first().waitFor();

/** Returns the pages of South, East and North at the result of a short match. */
async function afterAMatch(app, before) {
  const { page: south, code } = await openTable(app, ...SHORT_MATCH);
  const east = await joinTable(app, code, "East", "Sit down", SMALL_PHONE);
  const north = await joinTable(app, code, "North", "Sit down");
  await south.getByText("North").waitFor();
  await before?.(south);
  await button(south, "Add bots and deal").click();
  await Promise.all([south, east, north].map((page) => playMatch(page)));
  return { south, east, north };
}

test("a shuffle counts down for a page that is silent, and need not wait for one that is offline", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican", SMALL_PHONE);
  const prepare = intercepting(({ seal }, pass) => seal || pass(), 2);
  const east = await joinTable(app, code, "East", "Sit down", { prepare });
  await south.getByText("East").waitFor();
  await button(south, "Add bots and deal").click();
  await south.getByText("Shuffling… Waiting for East").waitFor();
  await skipTime(south, 3000);
  await assertUncovered(south, /No answer from East. The deal goes ahead in \d+ s/);
  assert.equal(await button(south, "Stop waiting").count(), 0);
  await goToStartScreen(east);
  await assertUncovered(south, /East is offline. The deal goes ahead in \d+ s/);
  await look(south, "shuffle-wait");
  await button(south, "Stop waiting").click();
  await waitForDeal(south);
});

test("a rematch need not wait for anybody, not even a host who is offline", async ({ app }) => {
  const { south, east, north } = await afterAMatch(app);
  for (const page of [south, east]) await button(page, "Play again").click();
  await east.getByText("<b>South</b> can deal without waiting.").waitFor();
  await look(east, "rematch-others");
  await south.getByText("Waiting for North", { exact: true }).waitFor();
  await look(south, "rematch-host");
  await button(south, "Deal without waiting").click();
  await Promise.all([south, east, north].map((page) => waitForDeal(page).then(() => playMatch(page))));

  await goToStartScreen(south);
  await button(east, "Play again").click();
  await east.getByText(/South<\/b> is offline. In \d+ s somebody else can deal/).waitFor();
  await look(east, "rematch-host-offline");
  await button(east, "Stop waiting").click();
  await button(east, "Deal without waiting").click();
  await waitForDeal(north);
});

for (const [part, openSeats] of [["plays", 2], ["watches", 3]]) {
  test(`a second tap on Deal is no error for a host who ${part}, however slow the line`, async ({ app }) => {
    const held = [];
    let isSlow = false;
    const prepare = intercepting((message, pass) => (isSlow && !message.ping ? held.push(pass) : pass()));
    const { page, code } = await openTable(app, "Dominican", { prepare });
    await joinTable(app, code, "East", "Sit down");
    await page.getByText("East").waitFor();
    if (part === "watches") await confirm(page, "Give up my seat and watch");
    await expect(page.getByText("Open seat")).toHaveCount(openSeats);
    await page.evaluate(() => {
      window.wasRefused = false;
      const record = () => (window.wasRefused ||= document.body.textContent.includes("cannot be done"));
      new MutationObserver(record).observe(document.body, { childList: true, subtree: true, characterData: true });
    });
    isSlow = true;
    for (const taps of [1, 2]) {
      await button(page, "Add bots and deal").click();
      await expect.poll(() => held.length).toBe(taps * (openSeats + 1));
    }
    isSlow = false;
    for (const pass of held) pass();
    await waitForPhase(page, "turn", "waiting");
    assert.equal(await page.evaluate(() => window.wasRefused), false);
  });
}

test("a conceded match says who won, wherever it is listed", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican", SMALL_PHONE);
  const east = await joinTable(app, code, "East", "Sit down");
  await south.getByText("East").waitFor();
  await button(south, "Add bots and deal").click();
  await concede(east);
  const words = /Won by <b>South<\/b> & .*\. Conceded by East & .*, at 0–0/;
  for (const page of [south, east]) await assertUncovered(page, words);
  await assertUncovered(south, "You won!");
  assert.equal(await east.getByText("You won!").count(), 0);
  await look(south, "conceded");
  await button(east, "Past matches").click();
  await east.getByRole("dialog").getByText(words).waitFor();
  await east.goto(`${app.server.url}#/history`);
  await east.getByText(words).waitFor();
});

test("a result and its review keep their teams' names, and a name goes when its pair parts", async ({ app }) => {
  const name = async (page, text) => {
    await page.getByLabel("Name of team 1").fill(text);
    await page.keyboard.press("Tab");
  };
  const { south, east } = await afterAMatch(app, (south) => name(south, "Primos"));
  await button(east, "Play again").click();
  await button(south, "Seats and rules").click();
  await name(south, "Later");
  await button(east, "Play again").waitFor({ state: "detached" });
  await button(south, "Move North to the other team").click();
  await expect(south.getByLabel("Name of team 1")).toHaveValue("");
  // A change of seats brings Play again back, which shows that East has received both changes.
  await button(east, "Play again").waitFor();
  await east.getByText(/^Next: .* against .*North/).waitFor();
  await expect(east.locator(".dm")).toContainText("Primos");
  await east.getByRole("link", { name: "Review" }).click();
  await expect(east.locator(".review .dm")).toContainText("Primos");
});

test("a bot's moves for somebody who was away are told once", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  const east = await joinTable(app, code, "East", "Sit down");
  await south.getByText("East").waitFor();
  await button(south, "Add bots and deal").click();
  await Promise.all([playTurn(south), playTurn(east)]);
  const notice = east.getByRole("log").getByText("A bot played for you");
  for (let time = 0; time < 2; time++) {
    const eastReturns = await goToStartScreen(east);
    const standIn = button(south, "Let it play now");
    await standIn.or(south.locator('.dm[data-phase="turn"]')).waitFor();
    if (!(await standIn.count())) await playTurn(south);
    await standIn.click();
    await waitForPhase(south, "turn");
    await eastReturns();
    await button(east, "Talk").click();
    await expect(notice).toHaveCount(1);
    await east.reload();
    await button(east, "Talk").click();
    await east.getByLabel("Message").waitFor();
    assert.equal(await notice.count(), 0);
    await closeSheets(east);
  }
});

test("a watcher is offered no seat that the queue needs, and is told why", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Cut-throat");
  await joinTable(app, code, "East", "Sit down");
  await south.getByText("East").waitFor();
  await button(south, "Add bots and deal").click();
  await waitForPhase(south, "turn", "waiting");
  const { seats } = await (await south.request.get(`${app.server.url}api/rooms/${code}`)).json();
  const queue = [];
  for (const bot of seats.slice(2)) queue.push(await joinTable(app, code, `For ${bot.id}`, "Wait for a seat"));
  await queue.at(-1).getByText(/in line/).waitFor();
  const watcher = await joinTable(app, code, "Watcher", "Watch", SMALL_PHONE);
  await button(watcher, "Seats").click();
  await assertUncovered(watcher, "The free seats are for those ahead of you in line.");
  assert.equal(await watcher.getByRole("button", { name: /Sit in seat/ }).count(), 0);
  await look(watcher, "queue-first");
  await fromMenu(queue[0], "Seats");
  await button(queue[0], "Sit in seat 3").click();
  await watcher.getByRole("dialog").getByText("Next: For p3").waitFor();
});

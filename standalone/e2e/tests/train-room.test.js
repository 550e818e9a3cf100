// Six people at one table of Mexican Train, each in a browser of their own.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { LAPTOP, PHONE, SMALL_PHONE } from "../support/browser.js";
import { LOST_CONNECTION, button, checkFairPlay } from "../support/rooms.js";
import { instantPlay } from "../support/saves.js";
import { scratchDirectory } from "../support/server.js";
import { movesShown, waitForMoveAfter, waitForPhase } from "../support/table.js";
import { playTrainMatch, playTrainTurn, radio, setHouseRule, trainPosition } from "../support/train-games.js";
import { trainLayoutFaults } from "../support/train-layout.js";

const NAMES = ["Ana", "Benjamin", "Carmen", "Dev", "Eloise", "Grandma Jo"];
const DEVICES = [PHONE, SMALL_PHONE, LAPTOP];

/** Each seat's points for the hand and its total, as a result ranks them. */
const ranking = (page) => page.locator(".dm-ranking tbody tr").evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll("td")].map((cell) => Number(cell.textContent))));

/** Has whoever is on turn move, `count` times, and waits until everybody has seen it. */
async function playMoves(pages, count) {
  for (let moves = 0; moves < count; moves++) {
    const shown = await movesShown(pages[0]);
    let mover;
    while (!mover) for (const page of pages) if ((await waitForPhase(page, "turn", "waiting")) === "turn") mover = page;
    await playTrainTurn(mover);
    await Promise.all(pages.map((page) => waitForMoveAfter(page, shown)));
  }
}

test("six browsers finish a match through a reload and a restart of the server", async ({ app }) => {
  const data = scratchDirectory();
  const server = await app.serve({ data });
  const open = (seat, path) => app.open({ ...DEVICES[seat % 3], url: `${server.url}#/${path}`, prepare: instantPlay({ seed: seat + 1 }), expectedErrors: LOST_CONNECTION });
  const host = await open(0, "friends");
  await host.getByLabel("Your name").fill(NAMES[0]);
  await host.getByRole("combobox").first().selectOption({ label: "Mexican Train" });
  await radio(host, "Players", "6").check();
  await setHouseRule(host, "Set", "Double-nine");
  await setHouseRule(host, "Hands", "1");
  await setHouseRule(host, "Tiles each", "5");
  await button(host, "Open a table").click();
  const code = await host.locator(".room-code").textContent();
  const guests = await Promise.all([1, 2, 3, 4, 5].map((seat) => open(seat, `room/${code}`)));
  const pages = [host, ...guests];
  for (const [index, guest] of guests.entries()) {
    await guest.getByRole("textbox").first().fill(NAMES[index + 1]);
    await button(guest, "Sit down").click();
    await host.locator(".room-table").getByText(NAMES[index + 1]).waitFor();
  }
  await button(host, "Deal").click();
  await Promise.all(pages.map((page) => page.locator(".dm-held").first().waitFor()));
  const positions = () => Promise.all(pages.map(trainPosition));
  assert.equal(new Set((await positions()).flatMap(({ rack }) => rack)).size, 30);

  await playMoves(pages, 4);
  const beforeReload = await positions();
  await guests[0].reload();
  await guests[0].locator(".dm-held").first().waitFor();
  assert.deepEqual(await positions(), beforeReload);

  await playMoves(pages, 4);
  const beforeRestart = await positions();
  const lost = (state) => Promise.all(pages.map((page) => page.getByText("Connection lost").waitFor({ state })));
  await server.stop();
  await lost("visible");
  await app.serve({ data, addr: new URL(server.url).host });
  await lost("detached");
  assert.deepEqual(await positions(), beforeRestart);

  await playMoves(pages, 1);
  for (const page of pages) assert.deepEqual(await page.evaluate(trainLayoutFaults), []);

  await Promise.all(pages.map(playTrainMatch));
  const [scores, ...others] = await Promise.all(pages.map(ranking));
  assert.equal(scores.length, 6);
  for (const other of others) assert.deepEqual(other, scores);
  for (const page of pages) assert.deepEqual(await page.evaluate(trainLayoutFaults), []);
  for (const page of pages.slice(0, 2)) assert.equal((await checkFairPlay(page)).holds, "true");
});

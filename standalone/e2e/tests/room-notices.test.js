// Every failure at a table shows a notice, whatever sheet covers the Board. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { test } from "../support/app.js";
import { SMALL_PHONE } from "../support/browser.js";
import { LOST_CONNECTION, assertUncovered, button, closeSheets, concede, fromMenu, intercepting, joinTable, openTable, say } from "../support/rooms.js";
import { look } from "../support/screen-checks.js";
import { nextHand, playHand, playMatch, waitForPhase } from "../support/table.js";
import { startProxy } from "../support/tcp-proxy.js";

const topSheet = (page) => page.locator("dialog[open]").last();

/** The classes of the Board's buttons that show through a `sheet` of which they are no part. */
const buttonsOver = (sheet) =>
  sheet.evaluate((element) => {
    const showsThrough = (button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
      return !element.contains(button) && stack.includes(element) && button.contains(stack[0]);
    };
    return [...document.querySelectorAll(".dm button")].filter(showsThrough).map((button) => button.className);
  });

test("a refusal is in sight on the Seats sheet and on the menu under it, and undoes a switch", async ({ app }) => {
  const refusal = (code) => ({ error: { code, message: "" } });
  const refusing = (kind, code, seed) => intercepting((message, pass, answer) => (kind in message ? answer(refusal(code)) : pass()), seed);
  const { page: south, code } = await openTable(app, "Dominican", { prepare: refusing("setTable", "STORAGE_FAILED", 1) });
  await button(south, "Add bots and deal").click();
  await waitForPhase(south, "turn");
  const watcher = await joinTable(app, code, "Watcher", "Watch", { prepare: refusing("sit", "SEAT_TAKEN", 2), ...SMALL_PHONE });
  await fromMenu(watcher, "Seats");
  await button(watcher, "Sit in seat 3").click();
  await assertUncovered(topSheet(watcher), "Somebody has just taken that seat");
  await look(watcher, "refused-seat");
  // The button is pressed again, because a refusal is shown for only a few seconds.
  await button(watcher, "Sit in seat 3").dispatchEvent("click");
  await button(topSheet(watcher), "Close").click();
  await button(watcher, "Sit in seat 3").waitFor({ state: "detached" });
  await assertUncovered(topSheet(watcher), "Somebody has just taken that seat");

  await fromMenu(south, "Table settings");
  await south.getByLabel("Winners stay").click();
  await assertUncovered(topSheet(south), "The server could not save that");
  await expect(south.getByLabel("Winners stay")).not.toBeChecked();
});

test("every sheet of a table tells of a lost connection, and a tap that it cost is told afterwards", async ({ app }) => {
  const proxy = await startProxy(app.server.url);
  app.after(proxy.stop);
  const { page, code } = await openTable(app, "Dominican", { url: proxy.url, expectedErrors: LOST_CONNECTION, ...SMALL_PHONE });
  await joinTable(app, code, "Aunt", "Watch");
  await button(page, "Add bots and deal").click();
  await concede(page);
  await button(page, "Deal").click();
  await waitForPhase(page, "turn");
  proxy.cut();
  await button(page, "Talk").click();
  await assertUncovered(topSheet(page), "Connection lost");
  for (const sheet of ["Seats", "Standings", "Past matches", "People", "Your place", "Stop the match", "Table settings"]) {
    await closeSheets(page);
    await fromMenu(page, sheet);
    await assertUncovered(page.getByRole("dialog", { name: sheet }), "Connection lost");
  }
  await page.getByLabel("Winners stay").click();
  proxy.resume();
  await assertUncovered(topSheet(page), "Your last tap may have been lost");
  await expect(page.getByLabel("Winners stay")).not.toBeChecked();
  await look(page, "tap-lost");
});

for (const [width, height] of [[320, 568], [568, 320]]) {
  test(`at ${width}x${height}, a result covers neither the chat nor a lost connection, and a lost Play again is told`, async ({ app }) => {
    const { page: south, code } = await openTable(app, "Puerto Rican 200", { rules: { target: "100" } });
    const proxy = await startProxy(app.server.url);
    app.after(proxy.stop);
    const east = await joinTable(app, code, "East", "Sit down", { url: proxy.url, expectedErrors: LOST_CONNECTION, viewport: { width, height } });
    await south.getByText("East").waitFor();
    await button(south, "Add bots and deal").click();
    const result = east.locator(".dm-sheet");
    const talk = async (text) => {
      await Promise.all([assertUncovered(result, text), say(south, text)]);
      await button(east, "Talk").click();
      await button(east, "No way!").click();
    };
    assert.deepEqual(await Promise.all([playHand(south), playHand(east)]), ["result", "result"]);
    await talk("What a hand");
    await look(east, `hand-news-${width}`);
    await Promise.all([south, east].map((page) => nextHand(page).then(() => playMatch(page))));
    await talk("Good game");
    assert.deepEqual(await buttonsOver(result), []);

    proxy.cut();
    await button(east, "Play again").click();
    await assertUncovered(result, "Connection lost");
    await look(east, `result-offline-${width}`);
    proxy.resume();
    await assertUncovered(result, "Your last tap may have been lost");
    await look(east, `result-tap-lost-${width}`);
    await button(east, "Play again").click();
    await assertUncovered(result, "Waiting for <b>South</b>");
    await expect(east.getByText("Your last tap")).toHaveCount(0);
    await look(east, `result-waiting-${width}`);
  });
}

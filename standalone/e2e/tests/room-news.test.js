// Nothing at a table fails in silence, whatever lies over the Board. SHOTS=DIR saves pictures.
import { expect } from "@playwright/test";
import { test } from "../support/app.js";
import { SMALL_PHONE } from "../support/browser.js";
import { relayTo } from "../support/relay.js";
import { LOST_CONNECTION, assertInSight, button, closeSheets, comeIn, concede, fromMenu, intercepting, look, openTable } from "../support/rooms.js";
import { reach } from "../support/table.js";

const topSheet = (page) => page.locator("dialog[open]").last();

test("a refusal is in sight on the Seats sheet and on the menu under it, and undoes a switch", async ({ app }) => {
  const refusal = (code) => ({ error: { code, message: "" } });
  const refusing = (kind, code, seed) => intercepting((message, pass, answer) => (kind in message ? answer(refusal(code)) : pass()), seed);
  const { page: south, code } = await openTable(app, "Dominican", { prepare: refusing("setTable", "STORAGE_FAILED", 1) });
  await button(south, "Add bots and deal").click();
  await reach(south, "turn");
  const watcher = await comeIn(app, code, "Watcher", "Watch", { prepare: refusing("sit", "SEAT_TAKEN", 2), ...SMALL_PHONE });
  await fromMenu(watcher, "Seats");
  await button(watcher, "Sit in seat 3").click();
  await assertInSight(topSheet(watcher), "Somebody has just taken that seat");
  await look(watcher, "refused-seat");
  // Again, since a refusal is shown for only a few seconds.
  await button(watcher, "Sit in seat 3").dispatchEvent("click");
  await button(topSheet(watcher), "Close").click();
  await button(watcher, "Sit in seat 3").waitFor({ state: "detached" });
  await assertInSight(topSheet(watcher), "Somebody has just taken that seat");

  await fromMenu(south, "Table settings");
  await south.getByLabel("Winners stay").click();
  await assertInSight(topSheet(south), "The server could not save that");
  await expect(south.getByLabel("Winners stay")).not.toBeChecked();
});

test("every sheet of a table tells of a lost connection, and a tap that it cost is told afterwards", async ({ app }) => {
  const wire = await relayTo(app.server.url);
  app.after(wire.stop);
  const { page, code } = await openTable(app, "Dominican", { url: wire.url, expectedErrors: LOST_CONNECTION, ...SMALL_PHONE });
  await comeIn(app, code, "Aunt", "Watch");
  await button(page, "Add bots and deal").click();
  await concede(page);
  await button(page, "Deal").click();
  await reach(page, "turn");
  wire.cut();
  await button(page, "Talk").click();
  await assertInSight(topSheet(page), "Connection lost");
  for (const sheet of ["Seats", "Standings", "Past matches", "People", "Your place", "Stop the match", "Table settings"]) {
    await closeSheets(page);
    await fromMenu(page, sheet);
    await assertInSight(page.getByRole("dialog", { name: sheet }), "Connection lost");
  }
  await page.getByLabel("Winners stay").click();
  wire.mend();
  await assertInSight(topSheet(page), "your last tap may not have reached the table");
  await expect(page.getByLabel("Winners stay")).not.toBeChecked();
  await look(page, "tap-lost");
});

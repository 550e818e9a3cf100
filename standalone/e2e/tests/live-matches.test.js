// The start screen's way back to a match with friends.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { button, confirm, fromMenu, look, openTable } from "../support/rooms.js";
import { reach } from "../support/table.js";

const offer = (page) => page.getByRole("link", { name: /Back to your match/ });

async function goToStart(page) {
  await page.goto(new URL("#/", page.url()).href);
  await page.getByRole("link", { name: "With friends" }).waitFor();
}

test("the start screen offers a match with friends for as long as it is in progress", async ({ app }) => {
  const { page } = await openTable(app, "Dominican");
  const table = page.url();
  await goToStart(page);
  assert.equal(await offer(page).count(), 0);

  await page.goto(table);
  await button(page, "Add bots and deal").click();
  await reach(page, "turn");
  await goToStart(page);
  await look(page, "live-match");
  await offer(page).getByText("<b>South</b>'s table").click();
  await reach(page, "turn");
  await fromMenu(page, "Stop the match");
  await confirm(page, "Concede");
  await page.getByRole("heading", { name: "Match 1" }).waitFor();
  await goToStart(page);
  assert.equal(await offer(page).count(), 0);
});

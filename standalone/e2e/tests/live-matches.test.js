// The start screen's way back to a match with friends.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { button, concede, confirm, goToStartScreen, joinTable, openTable } from "../support/rooms.js";
import { store, stored } from "../support/saves.js";
import { look } from "../support/screen-checks.js";
import { waitForPhase } from "../support/table.js";

const matchLink = (page) => page.getByRole("link", { name: /Back to your match/ });

/** Loads the start screen again, and returns the status and body of its request about a table. */
async function reloadAndGetStatus(page) {
  const address = page.url();
  await page.goto("about:blank");
  const [reply] = await Promise.all([page.waitForResponse(/\/api\//), page.goto(address)]);
  return [reply.status(), await reply.json()];
}

test("the start screen offers a match with friends while it is in progress, whoever starts or ends it", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  const east = await joinTable(app, code, "East", "Sit down");
  await east.locator(".room-code").waitFor();
  await goToStartScreen(east);
  assert.deepEqual(await reloadAndGetStatus(east), [200, { playing: false }]);
  assert.equal(await matchLink(east).count(), 0);

  await button(south, "Add bots and deal").click();
  await south.getByText("Shuffling").waitFor();
  await east.reload();
  await matchLink(east).waitFor();
  await look(east, "live-match");
  await matchLink(east).getByText("<b>South</b>'s table").click();
  await waitForPhase(east, "turn", "waiting");
  await goToStartScreen(east);
  await matchLink(east).waitFor();

  await concede(south);
  await button(south, "Table settings").click();
  await confirm(south, "Delete this table");
  await south.getByRole("heading", { name: "With friends" }).waitFor();
  assert.deepEqual(await reloadAndGetStatus(east), [200, { playing: false }]);
  await matchLink(east).waitFor({ state: "detached" });
});

test("it asks nothing with no tables, nor about one that has never been open at this address", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  await button(south, "Add bots and deal").click();
  await waitForPhase(south, "turn", "waiting");
  const page = await app.open();
  const asked = [];
  page.on("request", (request) => asked.push(...(request.url().match(/\/api\/.*/) ?? [])));
  for (const visit of [undefined, await stored(south, `room.${code}`)]) {
    if (visit) await store(page, `room.${code}`, visit);
    await page.reload();
    await page.getByRole("link", { name: "Preferences" }).click();
    await page.getByRole("heading", { name: "Preferences" }).waitFor();
    await goToStartScreen(page);
  }
  assert.deepEqual(asked, []);
});

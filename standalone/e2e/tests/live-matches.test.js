// The start screen's way back to a match with friends.
import assert from "node:assert/strict";
import { look } from "../support/access.js";
import { test } from "../support/app.js";
import { button, comeIn, concede, confirm, openTable, stepOut } from "../support/rooms.js";
import { store, stored } from "../support/saves.js";
import { reach } from "../support/table.js";

const offer = (page) => page.getByRole("link", { name: /Back to your match/ });

/** Loads the start screen again, and waits for its question about a table. Returns the reply. */
async function askAgain(page) {
  const address = page.url();
  await page.goto("about:blank");
  const [reply] = await Promise.all([page.waitForResponse(/\/api\//), page.goto(address)]);
  return [reply.status(), await reply.json()];
}

test("the start screen offers a match with friends while it is in progress, whoever starts or ends it", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  const east = await comeIn(app, code, "East", "Sit down");
  await east.locator(".room-code").waitFor();
  await stepOut(east);
  assert.deepEqual(await askAgain(east), [200, { playing: false }]);
  assert.equal(await offer(east).count(), 0);

  await button(south, "Add bots and deal").click();
  await south.getByText("Shuffling").waitFor();
  await east.reload();
  await offer(east).waitFor();
  await look(east, "live-match");
  await offer(east).getByText("<b>South</b>'s table").click();
  await reach(east, "turn", "waiting");
  await stepOut(east);
  await offer(east).waitFor();

  await concede(south);
  await button(south, "Table settings").click();
  await confirm(south, "Delete this table");
  await south.getByRole("heading", { name: "With friends" }).waitFor();
  assert.deepEqual(await askAgain(east), [200, { playing: false }]);
  await offer(east).waitFor({ state: "detached" });
});

test("it asks nothing with no tables, nor about one that has never been open at this address", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  await button(south, "Add bots and deal").click();
  await reach(south, "turn", "waiting");
  const page = await app.open();
  const asked = [];
  page.on("request", (request) => asked.push(...(request.url().match(/\/api\/.*/) ?? [])));
  for (const visit of [undefined, await stored(south, `room.${code}`)]) {
    if (visit) await store(page, `room.${code}`, visit);
    await page.reload();
    await page.getByRole("link", { name: "Preferences" }).click();
    await page.getByRole("heading", { name: "Preferences" }).waitFor();
    await stepOut(page);
  }
  assert.deepEqual(asked, []);
});

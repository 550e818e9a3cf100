// A server that goes back to a backup while people are at a table.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "../support/app.js";
import { LOST_CONNECTION, button, openTable } from "../support/rooms.js";
import { dominoes, scratchDirectory } from "../support/server.js";
import { movesShown, playHand, playTurn, position, reach } from "../support/table.js";

test("a page left open goes back with the server, and plays on", async ({ app }) => {
  const [data, restored, backup] = [scratchDirectory(), scratchDirectory(), join(scratchDirectory(), "backup.sqlite")];
  const server = await app.serve({ data });
  const { page } = await openTable(app, "Dominican", { url: server.url, expectedErrors: LOST_CONNECTION });
  await button(page, "Add bots and deal").click();
  await playTurn(page);
  await reach(page, "turn");
  const [moves, kept] = [await movesShown(page), await position(page)];
  dominoes(["backup", backup, "--data", data]);
  await playTurn(page);
  await reach(page, "turn");

  await server.stop();
  dominoes(["restore", backup, "--data", restored]);
  await app.serve({ addr: new URL(server.url).host, data: restored });
  await page.locator(`.dm[data-seq="${moves}"]`).waitFor();
  await reach(page, "turn");
  const { rack, line } = await position(page);
  assert.deepEqual([rack.sort(), line], [kept.rack.sort(), kept.line]);
  await playHand(page);
});

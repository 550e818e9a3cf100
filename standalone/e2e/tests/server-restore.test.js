// A server that goes back to a backup while people are at a table.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "../support/app.js";
import { LOST_CONNECTION, button, openTable } from "../support/rooms.js";
import { dominoes, scratchDirectory } from "../support/server.js";
import { movesShown, playHand, playTurn, position, waitForPhase } from "../support/table.js";

test("a page left open goes back with the server, and plays on", async ({ app }) => {
  const data = scratchDirectory();
  const restored = scratchDirectory();
  const backup = join(scratchDirectory(), "backup.sqlite");
  const server = await app.serve({ data });
  const { page } = await openTable(app, "Dominican", { url: server.url, expectedErrors: LOST_CONNECTION });
  await button(page, "Add bots and deal").click();
  await playTurn(page);
  await waitForPhase(page, "turn");
  const moves = await movesShown(page);
  const kept = await position(page);
  dominoes(["backup", backup, "--data", data]);
  await playTurn(page);
  await waitForPhase(page, "turn");

  await server.stop();
  dominoes(["restore", backup, "--data", restored]);
  await app.serve({ addr: new URL(server.url).host, data: restored });
  await page.locator(`.dm[data-seq="${moves}"]`).waitFor();
  await waitForPhase(page, "turn");
  const { rack, line } = await position(page);
  assert.deepEqual([rack.sort(), line], [kept.rack.sort(), kept.line]);
  await playHand(page);
});

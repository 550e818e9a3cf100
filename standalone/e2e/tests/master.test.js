// The master bot in the app: fetched only when chosen, kept for offline, and the same as the native one.
import assert from "node:assert/strict";
import { assertFits } from "../support/access.js";
import { test } from "../support/app.js";
import { SMALL_PHONE } from "../support/browser.js";
import { skipTime } from "../support/page-clock.js";
import { brisk, dealt, restartWith, startStyle, stored, tiles, untilCached } from "../support/saves.js";
import { dominoes } from "../support/server.js";
import { nextHand, playHand, playTurn, reach } from "../support/table.js";

const HANDS = ["6-6 5-3 4-4 2-0 6-1 3-2 1-0", "6-5 6-2 5-5 4-1 3-3 2-2 5-0", "6-4 5-4 4-2 3-1 1-1 0-0 3-0", "6-3 6-0 5-2 5-1 4-3 4-0 2-1"].map(tiles);

test("its moves in WebAssembly are those of the command line, and it then plays offline", async ({ app }) => {
  const server = await app.serve();
  const page = await app.open({ ...SMALL_PHONE, url: server.url, prepare: brisk() });
  await startStyle(page, "dominican", { level: "Master" });
  await restartWith(page, dealt(HANDS, []));
  await playHand(page);
  const { game, botSeed } = await stored(page, "match");
  const moves = game.moves.split(" ");
  for (const [version, move] of [...moves.entries()].filter(([version]) => version % 4)) {
    const record = JSON.stringify({ format: 1, style: "dominican", hands: [{ deal: HANDS, moves: moves.slice(0, version) }] });
    assert.equal(dominoes(["suggest", "-", "--level", "master", "--seed", `${(botSeed + version) >>> 0}`], record).trim(), move);
  }

  await untilCached(page, "master.bin");
  await server.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await reach(page, "result");
  await nextHand(page);
  await playTurn(page);
  await reach(page, "turn");
});

test("if it cannot be fetched the table says so and waits, and no other bot plays for it", async ({ app }) => {
  let isDown = true;
  const prepare = async (context) => {
    await brisk()(context);
    await context.route("**/master.bin", (route) => (isDown ? route.abort() : route.continue()));
  };
  const page = await app.open({ ...SMALL_PHONE, prepare, serviceWorkers: "block", expectedErrors: /Failed to load/ });
  await page.click('.start-card[href="#/style/dominican"]');
  await page.getByRole("radio", { name: "Master" }).first().check();
  await assertFits(page, { mayScrollDown: true });
  await page.click(".pinned .primary");
  const notice = page.getByText("The master bot could not be fetched").first();
  await notice.or(page.locator('.dm[data-phase="turn"]')).waitFor();
  if (!(await notice.count())) await playTurn(page);
  await notice.waitFor();
  assert.ok((await stored(page, "match")).game.version <= 2);
  isDown = false;
  await skipTime(page, 3000);
  await reach(page, "turn");
  assert.equal(await notice.count(), 0);
});

test("a download of it that stalls is explained, given up and tried again", async ({ app }) => {
  let isStalled = true;
  const prepare = async (context) => {
    await brisk()(context);
    await context.route("**/master.bin", (route) => isStalled || route.continue());
  };
  const page = await app.open({ ...SMALL_PHONE, prepare, serviceWorkers: "block" });
  await page.click('.start-card[href="#/style/dominican"]');
  await page.getByRole("radio", { name: "Master" }).first().check();
  const asked = page.waitForRequest("**/master.bin");
  await page.click(".pinned .primary");
  const coming = page.getByText("Downloading the master bot").first();
  await coming.or(page.locator('.dm[data-phase="turn"]')).waitFor();
  if (!(await coming.count())) await playTurn(page);
  await asked;
  await coming.waitFor();
  isStalled = false;
  await skipTime(page, 20_000);
  await reach(page, "turn");
  assert.equal(await coming.count(), 0);
});

test("so is that of a language", async ({ app }) => {
  const prepare = (context) => context.route("**/fr.ftl", () => {});
  const page = await app.open({ url: `${app.server.url}#/preferences`, prepare, serviceWorkers: "block" });
  await page.getByRole("radio", { name: "Français" }).check();
  await page.getByRole("status").getByText("Loading…").waitFor();
  await skipTime(page, 20_000);
  await page.getByRole("alert").getByRole("button", { name: "Try again" }).waitFor();
});

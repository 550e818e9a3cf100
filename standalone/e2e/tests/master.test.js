// The app fetches the master bot only when it is chosen, caches it, and gets the same moves as the native bot.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { SMALL_PHONE } from "../support/browser.js";
import { skipTime } from "../support/page-clock.js";
import { dealt, instantPlay, restartWith, startStyle, stored, tiles, waitUntilCached } from "../support/saves.js";
import { assertFits } from "../support/screen-checks.js";
import { dominoes } from "../support/server.js";
import { nextHand, playHand, playTurn, waitForPhase } from "../support/table.js";

const HANDS = ["6-6 5-3 4-4 2-0 6-1 3-2 1-0", "6-5 6-2 5-5 4-1 3-3 2-2 5-0", "6-4 5-4 4-2 3-1 1-1 0-0 3-0", "6-3 6-0 5-2 5-1 4-3 4-0 2-1"].map(tiles);

test("its moves in WebAssembly are those of the command line, and it then plays offline", async ({ app }) => {
  const server = await app.serve();
  const page = await app.open({ ...SMALL_PHONE, url: server.url, prepare: instantPlay() });
  await startStyle(page, "dominican", { level: "Master" });
  await restartWith(page, dealt(HANDS, []));
  await playHand(page);
  const { game, botSeed } = await stored(page, "match");
  const moves = game.moves.split(" ");
  for (const [version, move] of [...moves.entries()].filter(([version]) => version % 4)) {
    const record = JSON.stringify({ format: 1, style: "dominican", hands: [{ deal: HANDS, moves: moves.slice(0, version) }] });
    assert.equal(dominoes(["suggest", "-", "--level", "master", "--seed", `${(botSeed + version) >>> 0}`], record).trim(), move);
  }

  await waitUntilCached(page, "master.bin");
  await server.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await waitForPhase(page, "result");
  await nextHand(page);
  await playTurn(page);
  await waitForPhase(page, "turn");
});

test("if it cannot be fetched the table says so and waits, and no other bot plays for it", async ({ app }) => {
  let isDown = true;
  const prepare = async (context) => {
    await instantPlay()(context);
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
  await waitForPhase(page, "turn");
  assert.equal(await notice.count(), 0);
});

test("a download of it that stalls is explained, given up and tried again", async ({ app }) => {
  let isStalled = true;
  const prepare = async (context) => {
    await instantPlay()(context);
    await context.route("**/master.bin", (route) => isStalled || route.continue());
  };
  const page = await app.open({ ...SMALL_PHONE, prepare, serviceWorkers: "block" });
  await page.click('.start-card[href="#/style/dominican"]');
  await page.getByRole("radio", { name: "Master" }).first().check();
  const request = page.waitForRequest("**/master.bin");
  await page.click(".pinned .primary");
  const downloading = page.getByText("Downloading the master bot").first();
  await downloading.or(page.locator('.dm[data-phase="turn"]')).waitFor();
  if (!(await downloading.count())) await playTurn(page);
  await request;
  await downloading.waitFor();
  isStalled = false;
  await skipTime(page, 20_000);
  await waitForPhase(page, "turn");
  assert.equal(await downloading.count(), 0);
});

test("so is that of a language", async ({ app }) => {
  const prepare = (context) => context.route("**/fr.ftl", () => {});
  const page = await app.open({ url: `${app.server.url}#/preferences`, prepare, serviceWorkers: "block" });
  await page.getByRole("radio", { name: "Français" }).check();
  await page.getByRole("status").getByText("Loading…").waitFor();
  await skipTime(page, 20_000);
  await page.getByRole("alert").getByRole("button", { name: "Try again" }).waitFor();
});

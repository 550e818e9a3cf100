// Tables with friends, in several browsers at once.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "../support/app.js";
import { LAPTOP, SMALL_PHONE } from "../support/browser.js";
import { skipTime } from "../support/page-clock.js";
import { LOST_CONNECTION, SOCKET_TIMEOUT_MS, button, checkFairPlay, confirm, joinTable, openTable } from "../support/rooms.js";
import { store, stored } from "../support/saves.js";
import { assertAccessible, assertFits } from "../support/screen-checks.js";
import { scratchDirectory } from "../support/server.js";
import { movesShown, nextHand, playHand, playMatch, playTurn, position, waitForMoveAfter, waitForPhase } from "../support/table.js";
import { startProxy } from "../support/tcp-proxy.js";

test("two players and a spectator play a hand through a reload and a cut connection", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  const proxy = await startProxy(app.server.url);
  app.after(proxy.stop);
  const typed = code.toLowerCase();
  const spanish = { locale: "es-DO", url: proxy.url, expectedErrors: LOST_CONNECTION, ...SMALL_PHONE };
  const east = await joinTable(app, typed, "East", "Sentarme", spanish);
  const watcher = await joinTable(app, code, "Watcher", "Watch", LAPTOP);

  await south.getByText("Watching: Watcher").waitFor();
  await south.getByLabel("Name of team 1").fill("Los <i>Dobles</i>");
  await south.keyboard.press("Tab");
  await east.getByText("Los <i>Dobles</i>").waitFor();
  await east.getByText("<b>South</b>", { exact: true }).waitFor();
  for (const page of [south, east]) {
    await assertAccessible(page);
    await assertFits(page, { mayScrollDown: true });
  }
  await button(south, "Add bots and deal").click();
  await Promise.all([playTurn(south), playTurn(east)]);

  const { rack } = await position(south);
  await south.reload();
  await waitForPhase(south, "turn", "waiting");
  await south.waitForFunction((count) => document.querySelectorAll(".dm-held").length === count, rack.length);
  assert.deepEqual((await position(south)).rack.sort(), rack.sort());

  await watcher.locator(".dm-laid").first().waitFor();
  assert.deepEqual((await position(watcher)).rack, []);

  proxy.cut();
  await east.getByText("Se cayó la conexión").waitFor();
  await south.getByText("Offline", { exact: true }).waitFor();
  const southPlays = playHand(south);
  proxy.resume();
  await Promise.all([southPlays, playHand(east)]);
  await waitForPhase(watcher, "result");

  const shown = await Promise.all([south, east, watcher].map(movesShown));
  assert.deepEqual(shown, [shown[0], shown[0], shown[0]]);
  await assertFits(east);
  assert.doesNotMatch(await east.locator("body").innerText(), /⟦/);

  await nextHand(south);
  await south.locator(".dm-own-face").click();
  assert.equal(await south.getByRole("dialog").count(), 0);
  await assertAccessible(south);
  await button(south, "Well played!").click();
  await Promise.all([nextHand(east), east.getByText("¡Buena jugada!").first().waitFor({ state: "attached" })]);
});

test("a spectator's seat starts at the next deal, and the match is checked and played again", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Puerto Rican 200", { rules: { target: "100" } });
  await button(south, "Add bots and deal").click();
  await waitForPhase(south, "turn");
  const north = await joinTable(app, code, "North", "Watch");
  await north.getByText("You are watching.").waitFor();
  await button(north, "Seats").click();
  await button(north, "Sit in seat 3").click();
  await north.getByRole("dialog", { name: "Seats" }).getByText("Next: North").waitFor();
  await assertAccessible(north);
  assert.equal(await north.locator(".dm-held").count(), 0);
  await north.reload();

  await Promise.all([playMatch(south), playMatch(north)]);
  assert.equal((await checkFairPlay(south)).holds, "true");
  const late = await checkFairPlay(north);
  assert.equal(late.holds, "unproven");
  assert.match(late.words, /Your browser added nothing/);
  const { watched } = await stored(south, `room.${code}`);
  const { record } = await stored(south, `history.${watched.history_id}`);
  assert.equal(record.contributions[0], watched.witness.contribution);

  await button(south, "Play again").click();
  await south.getByText("Waiting for North").waitFor();
  await button(north, "Play again").click();
  for (const page of [south, north]) {
    await page.waitForFunction(() => document.querySelectorAll(".dm-held").length === 7);
  }
  assert.notEqual((await stored(south, `room.${code}`)).watched.witness.commitment, record.commitment);
});

test("a connection that goes silent is noticed and replaced", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  const proxy = await startProxy(app.server.url);
  app.after(proxy.stop);
  const east = await joinTable(app, code, "East", "Sit down", { url: proxy.url, expectedErrors: LOST_CONNECTION });
  await east.locator(".room-code").waitFor();
  proxy.stall();
  await button(south, "Sit in seat 4").click();
  await south.getByLabel("Name of team 1").fill("Missed");
  await south.keyboard.press("Tab");
  await east.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await skipTime(east, SOCKET_TIMEOUT_MS);
  await east.getByText("Missed").waitFor();

  await button(east, "Your place").click();
  await confirm(east, "Leave this table for good");
  await east.getByRole("heading", { name: "With friends" }).waitFor();
  assert.equal(await stored(east, `room.${code}`), undefined);
});

test("a table that is gone, and one that is full, say so", async ({ app }) => {
  const url = `${app.server.url}#/room/ZZZZZZ`;
  const page = await app.open({ url, expectedErrors: LOST_CONNECTION });
  await page.getByText("There is no table with this code").waitFor();
  await assertAccessible(page);

  const post = (path, data) => page.request.post(`${app.server.url}api/rooms${path}`, { data });
  const { code } = await (await post("", { name: "South", style: "cuban" })).json();
  while ((await post(`/${code}/join`, { name: "Guest" })).ok());
  await page.goto(`${app.server.url}#/room/${code}`);
  await page.getByLabel("Your name").fill("Late");
  await button(page, "Watch").click();
  await page.getByText("This table is full").waitFor();
});

test("a place at a table that was stored in format 1 still lets its owner in", async ({ app }) => {
  const fixture = new URL("../fixtures/room-visit-1.json", import.meta.url);
  const visit = JSON.parse(readFileSync(fixture, "utf8"));
  const page = await app.open({ expectedErrors: LOST_CONNECTION });
  const data = { name: "South", style: "cuban" };
  const ticket = await (await page.request.post(`${app.server.url}api/rooms`, { data })).json();
  await store(page, `room.${ticket.code}`, { ...visit, ticket: { ...visit.ticket, ...ticket } });
  await page.goto(`${app.server.url}#/room/${ticket.code}`);
  await page.getByText("You · Host").waitFor();
});

test("an invitation open in two tabs is one seat, even if a tab sleeps through the other's sitting", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  const url = `${app.server.url}#/room/${code}`;
  const first = await app.open({ url });
  const [awake, asleep] = [await first.context().newPage(), await first.context().newPage()];
  await asleep.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const tab of [first, awake, asleep]) {
    await tab.goto(url);
    await tab.getByRole("textbox").first().fill("East");
  }
  await button(first, "Sit down").click();
  await awake.locator(".room-code").waitFor();
  const { ticket } = await stored(first, `room.${code}`);
  await button(south, "Add bots and deal").click();
  await first.locator(".dm-held").first().waitFor();
  await button(asleep, "Sit down").click();
  for (const tab of [first, awake, asleep]) {
    await tab.locator(".dm-held").first().waitFor();
    assert.equal(await tab.getByText("cannot be done").count(), 0);
  }
  assert.deepEqual((await stored(asleep, `room.${code}`)).ticket, ticket);
});

test("a tab that hears of the lobby after the deal holds up neither tab, and costs no evidence", async ({ app }) => {
  const { page: first, code } = await openTable(app, "Dominican");
  const late = await first.context().newPage();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await late.routeWebSocket(/socket$/, (browser) => {
    browser.connectToServer().onMessage((text) => {
      if (JSON.parse(text).update?.room.phase === "lobby") browser.send(text);
      else released.then(() => browser.send(text));
    });
  });
  await late.goto(first.url());
  await late.locator(".room-code").waitFor();
  await button(first, "Add bots and deal").click();
  await waitForPhase(first, "turn");
  const evidence = await stored(first, `room.${code}`);
  release();
  await waitForPhase(late, "turn");
  assert.deepEqual(await stored(late, `room.${code}`), evidence);

  const shown = await movesShown(first);
  await playTurn(late);
  await waitForMoveAfter(first, shown);
});

test("a server that has lost a table does not cost the player their token", async ({ app }) => {
  const data = scratchDirectory();
  let server = await app.serve({ data });
  const addr = new URL(server.url).host;
  const { page, code } = await openTable(app, "Dominican", { url: server.url, expectedErrors: LOST_CONNECTION });
  await server.stop();
  server = await app.serve({ addr });
  await page.getByText("There is no table with this code").waitFor();
  await assertAccessible(page);
  await server.stop();
  server = await app.serve({ addr, data });
  await button(page, "Try again").click();
  await page.getByText("You · Host").waitFor();
  await page.getByRole("link", { name: "Back", exact: true }).click();
  await page.getByRole("link", { name: /Between matches/ }).click();
  await page.getByText("You · Host").waitFor();

  const visit = await stored(page, `room.${code}`);
  const ticket = { code, token: "0".repeat(64) };
  await store(page, `room.${code}`, { ...visit, ticket });
  await page.reload();
  await page.getByText("This table does not know your place").waitFor();
  assert.deepEqual((await stored(page, `room.${code}`)).ticket, ticket);
  await button(page, "Come in again").click();
  await button(page, "Sit down").click();
  await page.getByText("already has that name").waitFor();
  await page.getByLabel("Your name").fill("South again");
  await button(page, "Sit down").click();
  await page.locator(".room-code").waitFor();

  await server.stop();
  server = await app.serve({ addr });
  await button(page, "Forget this table").click();
  await page.getByRole("heading", { name: "With friends" }).waitFor();
  assert.equal(await stored(page, `room.${code}`), undefined);
});

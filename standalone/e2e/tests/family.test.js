// A family's table, over an evening. REAL_TIME=1 plays it at the shipped pace; SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { LAPTOP, SMALL_PHONE } from "../support/browser.js";
import { LOST_CONNECTION, SOCKET_TIMEOUT_MS, button, checkFairPlay, closeSheets, confirm, confirmForPerson, fromMenu, joinTable, openTable } from "../support/rooms.js";
import { instantPlay, storeMyTable } from "../support/saves.js";
import { look } from "../support/screen-checks.js";
import { scratchDirectory } from "../support/server.js";
import { byClickEvent, findMove, playMatch, playTurn, position, waitForPhase } from "../support/table.js";
import { startProxy } from "../support/tcp-proxy.js";

const { REAL_TIME } = process.env;
if (REAL_TIME) test.use({ serverFlags: "--beat-ms 1200" });

/** Reloads the page, and from then on adds to `errors` the code of every error that its sockets receive. */
function watchForErrors(page, errors) {
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const code = JSON.parse(payload).error?.code;
      if (code) errors.push(code);
    }),
  );
  return page.reload();
}

test("five people play three matches with winners staying, through a review, a new phone and a restart", async ({ app }) => {
  const data = scratchDirectory();
  let server = await app.serve({ data });
  const pace = REAL_TIME ? { prepare: undefined, reducedMotion: "no-preference" } : {};
  const device = { url: server.url, expectedErrors: LOST_CONNECTION, ...pace };
  const { page: host, code } = await openTable(app, "Puerto Rican 200", { ...device, rules: { target: REAL_TIME ? "100" : "6" } });
  await button(host, "Table settings").click();
  await host.getByLabel("Winners stay").click();
  await host.getByLabel("The table's name").fill("<i>Sundays</i>");
  await button(host, "Save").click();
  await look(host, "settings");
  await closeSheets(host);
  const people = { "<b>South</b>": host };
  for (const name of ["East", "North", "West"]) people[name] = await joinTable(app, code, name, "Sit down", device);
  await host.getByText("West").waitFor();
  people.Fifth = await joinTable(app, code, "Fifth", "Wait for a seat", { ...device, ...SMALL_PHONE });
  await people.Fifth.getByText("You are watching, and next in line.").waitFor();
  await look(people.Fifth, "lobby");
  const errors = [];
  for (const page of Object.values(people)) await watchForErrors(page, errors);

  const room = async () => (await host.request.get(`${server.url}api/rooms/${code}`)).json();
  const seated = async () => (await room()).seats.map((seat) => seat.name);
  const waitForDeal = (names) => Promise.all(names.map((name) => people[name].locator(".dm:not([data-phase=over]) .dm-held").first().waitFor()));
  const expected = Object.fromEntries(Object.keys(people).map((name) => [name, { played: 0, won: 0 }]));
  await button(host, "Deal").click();
  for (const number of [1, 2, 3]) {
    const names = await seated();
    const waiting = Object.keys(people).find((name) => !names.includes(name));
    await waitForDeal(names);
    if (number === 1) {
      await look(people.Fifth, "watching");
      await look(host, "watched");
    }
    if (number === 2) {
      const old = people[names[1]];
      const { rack } = await position(old);
      await fromMenu(old, "Your place", "Move to another device");
      const transfer = await old.locator(".room-link").textContent();
      await look(old, "transfer");
      const prepare = REAL_TIME ? undefined : instantPlay({ seed: 9 });
      const phone = await app.open({ ...device, prepare, url: transfer });
      await watchForErrors(phone, errors);
      await button(phone, "Move my seat here").click();
      await old.getByText("Your seat has moved").waitFor();
      await people[names[0]].getByText(`${names[1]} moved to another device`).waitFor();
      people[names[1]] = phone;
      await waitForDeal(names);
      assert.deepEqual((await position(phone)).rack.sort(), rack.sort());
    }
    if (number === 3) {
      await server.stop();
      await people[names[0]].getByText("Connection lost").waitFor();
      server = await app.serve({ data, addr: new URL(server.url).host });
      for (const name of names) await people[name].getByText("Connection lost").waitFor({ state: "detached" });
    }
    await Promise.all(names.map((name) => playMatch(people[name])));

    // Who won is read off each player's own screen.
    const winners = [];
    for (const name of names) if (await people[name].locator('.dm-sheet[data-mood="won"]').count()) winners.push(name);
    assert.equal(winners.length, 2);
    for (const name of names) expected[name].played += 1;
    for (const name of winners) expected[name].won += 1;
    const next = await seated();
    assert.deepEqual([waiting, ...winners].filter((name) => !next.includes(name)), []);
    const unseated = names.find((name) => !next.includes(name));
    if (number === 1) {
      await look(people[unseated], "lost");
      assert.equal((await checkFairPlay(people[unseated])).holds, "true");
      // This player reads the review throughout the next match, and keeps their place in the queue.
      await people[unseated].getByRole("link", { name: "Review" }).click();
      await people[unseated].getByText("The best move in").waitFor();
    }
    if (number === 3) break;
    // The newcomer goes last, whatever their seat: a reader is called back only once somebody waits.
    for (const name of next.filter((name) => name !== waiting)) await button(people[name], "Play again").click();
    if (number === 2) {
      const returnLink = people[waiting].getByRole("link", { name: /back to the table/ });
      await returnLink.waitFor();
      await look(people[waiting], "called-back");
      await returnLink.click();
    }
    await button(people[waiting], "Play again").click();
  }

  const reader = people.Fifth;
  await button(reader, "Seats and rules").click();
  await button(reader, "Standings").click();
  await reader.locator(".ledger").first().waitFor();
  await look(reader, "standings");
  const rows = await reader.locator(".ledger").first().locator("tbody tr").evaluateAll((rows) =>
    rows.map((row) => [row.querySelector("span").textContent, { won: +row.cells[1].textContent, played: +row.cells[2].textContent }]),
  );
  assert.deepEqual(Object.fromEntries(rows), expected);
  await reader.keyboard.press("Escape");
  await button(reader, "Past matches").click();
  await look(reader, "past");
  await reader.getByRole("dialog", { name: "Past matches" }).getByRole("link", { name: "Review" }).last().click();
  await reader.getByText("The best move in").waitFor();
  // BAD_TOKEN is sent to the old phone, and SHUTTING_DOWN to everybody at the restart.
  assert.deepEqual(errors.filter((error) => error !== "SHUTTING_DOWN"), ["BAD_TOKEN"]);
});

test("an invitation offers the table's language first, and Your tables says whose turn it is", async ({ app }) => {
  const south = await app.open({ prepare: instantPlay({ seed: 1 }) });
  await storeMyTable(south, { style: "cuban", seats: 2, options: { teams: "alone", target: "150" } });
  await south.click('a[href="#/friends"]');
  await south.getByLabel("Your name").fill("South");
  await button(south, "Use the rules of My table").click();
  await button(south, "Open a table").click();
  await south.getByRole("heading", { name: /Cuban.*house rules/ }).waitFor();
  await button(south, "Table settings").click();
  await south.getByLabel("Español").click();
  await closeSheets(south);

  const link = await south.locator(".room-link").textContent();
  const east = await app.open({ url: `${link}?fbclid=x`, ...SMALL_PHONE });
  await east.getByRole("heading", { name: "South's table" }).waitFor();
  assert.deepEqual((await east.locator(".choice label").allTextContents()).slice(0, 2), ["Español", "English"]);
  await east.getByLabel("Español").click();
  await east.getByRole("switch").click();
  await east.getByRole("textbox").first().fill("East");
  await look(east, "door");
  await button(east, "Sentarme").click();
  await east.locator(".room-code").waitFor();
  await look(east, "lobby-es");
  await button(south, "Deal").click();
  const isSouths = (await waitForPhase(south, "turn", "waiting")) === "turn";
  if (!isSouths) await playTurn(east);
  await waitForPhase(south, "turn");

  await south.goto(`${app.server.url}#/friends`);
  await south.getByRole("link", { name: /South's table.*South.*East.*Your turn/ }).waitFor();
  await look(south, "your-tables");
});

test("chat is text under its sender's name, and can be muted or closed", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  const east = await joinTable(app, code, "East", "Sit down", SMALL_PHONE);
  await south.getByText("East").waitFor();
  await button(south, "Add bots and deal").click();
  const say = async (text) => {
    await east.getByLabel("Message").fill(text);
    await button(east, "Send").click();
    await east.getByRole("log").getByText(text).waitFor();
  };
  await waitForPhase(east, "turn", "waiting");
  await button(east, "Talk").click();
  await say("<img src=x> hello");
  assert.match(await south.locator(".dm-bubble[data-emote]").textContent(), /^East:.*<img src=x> hello$/);
  await look(east, "chat");
  await button(south, "Talk").click();
  await south.getByText("Mute somebody").click();
  await south.getByLabel("Mute East").click();
  await say("again");
  assert.equal(await south.getByText(/hello|again/).count(), 0);
  await south.getByLabel("Mute East").click();
  await south.getByRole("log").getByText("again").waitFor();

  await closeSheets(south);
  await fromMenu(south, "Table settings");
  await south.getByLabel("No talk during a match").click();
  await east.getByText("nobody talks during a match").waitFor();
  await south.getByLabel("45 s").click();
  await closeSheets(east);
  await east.getByRole("timer").getByText(/\d+ s/).waitFor();
  await look(east, "clock");
});

test("a lost phone is waited for, played for and released, and the match is called off and checked", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican", LAPTOP);
  const lost = await joinTable(app, code, "East", "Sit down");
  await south.getByText("East").waitFor();
  await button(south, "Add bots and deal").click();
  await Promise.all([playTurn(south), playTurn(lost)]);
  await lost.close();
  const standIn = button(south, "Let it play now");
  await standIn.or(south.locator('.dm[data-phase="turn"]')).waitFor();
  if (!(await standIn.count())) await playTurn(south);
  await south.getByText(/East is offline. A bot plays in \d+ s/).waitFor();
  await look(south, "dropped");
  await standIn.click();
  await waitForPhase(south, "turn");

  await fromMenu(south, "People");
  await confirmForPerson(south, "East", "Lost their device?");
  const release = south.getByRole("dialog", { name: "A code for East" });
  const secret = await release.locator(".room-secret").textContent();
  await look(south, "release");
  const east = await joinTable(app, code, "East", "Wait for a seat");
  await east.getByText("already has that name").waitFor();
  assert.equal(await east.getByRole("button", { name: /^I am/ }).count(), 0);
  await east.getByLabel("Your code or recovery key").fill(secret.toLowerCase());
  await look(east, "door-with-a-code");
  const link = await release.locator(".room-link").textContent();
  await button(east, "Move my seat here").click();
  await release.waitFor({ state: "detached" });
  await closeSheets(south);
  await east.getByText("You play from the next deal").waitFor();
  await east.getByText("A bot played for you").waitFor();
  assert.deepEqual((await position(east)).rack, []);
  await fromMenu(east, "Fair play");
  await east.getByText(/first saw it after \d+ moves/).waitFor();
  await closeSheets(east);

  const latecomer = await app.open({ url: link, expectedErrors: LOST_CONNECTION });
  await button(latecomer, "Move my seat here").click();
  await latecomer.getByText("That code is wrong, used or too old").waitFor();

  await fromMenu(south, "Stop the match");
  await confirm(south, "Call it off");
  await east.getByText("For calling it off: <b>South</b>").waitFor();
  await look(east, "offer");
  await confirm(east, "Agree");
  await south.getByText("Called off").waitFor();
  await look(south, "called-off");
  assert.equal((await checkFairPlay(south)).holds, "true");
  await south.getByRole("link", { name: "Review" }).click();
  await south.getByText("The best move in").waitFor();
  await south.getByRole("link", { name: "Back", exact: true }).click();

  await button(south, "Table settings").click();
  await confirm(south, "Delete this table");
  await south.getByRole("heading", { name: "With friends" }).waitFor();
  await east.getByText("its host may have deleted it").waitFor();
});

test("a move on a dead line, a double tap and a server that does not answer are each told", async ({ app }) => {
  const proxy = await startProxy(app.server.url);
  app.after(proxy.stop);
  const { page } = await openTable(app, "Dominican", { url: proxy.url, expectedErrors: LOST_CONNECTION });
  await button(page, "Give up my seat and watch").dblclick();
  await button(page, "No").click();
  await page.getByText("You · Host").waitFor();
  await confirm(page, "Give up my seat and watch");
  await page.getByText("A match needs a person").waitFor();
  await button(page, "Sit in seat 1").click();
  await button(page, "Add bots and deal").click();
  await waitForPhase(page, "turn");

  proxy.stall();
  for (const selector of await findMove(page)) await byClickEvent(page, selector);
  await page.evaluate(() => window.clock.hold());
  await page.evaluate((ms) => window.clock.advance(ms), SOCKET_TIMEOUT_MS);
  await page.getByText("Connection lost").waitFor();
  await page.evaluate(() => window.clock.release());
  await page.getByText("Connection lost").waitFor({ state: "detached" });
  await playTurn(page);

  const address = page.url();
  await page.goto(`${proxy.url}#/`);
  // Without this wait, the page may see both addresses at once and never leave the table.
  await page.locator(".start-card").first().waitFor();
  proxy.cut();
  await page.goto(address);
  await page.getByText("The server is not answering").waitFor();
});

// Who may do what at a table: guests, members, the owner and the owner's key. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "../support/app.js";
import { LAPTOP, SMALL_PHONE } from "../support/browser.js";
import { LOST_CONNECTION, button, closeSheets, concede, confirm, confirmForPerson, goToStartScreen, joinTable, openTable } from "../support/rooms.js";
import { store, stored } from "../support/saves.js";
import { look } from "../support/screen-checks.js";
import { waitForPhase } from "../support/table.js";

/** The grace period is short enough that skipping it makes no socket look silent. */
const GRACE_MS = 10_000;
test.use({ serverFlags: `--beat-ms 0 --grace-ms ${GRACE_MS}` });

const ONLY_WATCH = "As a guest, you can only watch until a member is here.";

const getRoomJson = async (page, path) => (await page.request.get(new URL(`api/rooms/${path}`, page.url()).href)).json();
const keyShown = async (page) => (await page.locator(".room-secret").last().textContent()).replaceAll(" ", "");

test("a guest only watches a paused match, until a member comes, lets them in, and calls it off", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  const aunt = await joinTable(app, code, "Aunt", "Watch", LAPTOP);
  await south.getByText("Watching: Aunt", { exact: true }).waitFor();
  await button(south, "Add bots and deal").click();
  await waitForPhase(south, "turn");
  const auntReturns = await goToStartScreen(aunt);
  await south.close();
  await expect.poll(async () => JSON.stringify(await getRoomJson(aunt, code))).not.toContain('"connected"');

  const guest = await app.open({ url: `${app.server.url}#/room/${code}`, ...SMALL_PHONE });
  await guest.getByText(ONLY_WATCH).waitFor();
  assert.equal(await guest.getByRole("button", { name: /Sit down|Wait for a seat/ }).count(), 0);
  await guest.getByLabel("Your name").fill("Visitor");
  await look(guest, "guest-door");
  await button(guest, "Watch").click();
  await guest.getByText("The match is paused. Waiting for <b>South</b>").waitFor();
  await guest.getByText(ONLY_WATCH).waitFor();
  await look(guest, "guest-paused");
  await button(guest, "Seats").click();
  await guest.getByText(/Watching: .*Visitor \(guest\)/).waitFor();
  assert.equal(await guest.getByRole("button", { name: /Sit in seat|Wait for a seat/ }).count(), 0);

  await auntReturns();
  await button(guest, "Sit in seat 3").waitFor();
  app.server.skipTime(GRACE_MS);
  await guest.getByRole("dialog", { name: "Seats" }).getByText("Away", { exact: true }).waitFor();
  await closeSheets(guest);
  assert.equal(await button(guest, "Call it off").count(), 0);
  await aunt.getByText("Visitor is a guest").waitFor();
  await look(aunt, "let-in-laptop");
  await button(aunt, "Not now").click();
  await button(aunt, "Let in").waitFor({ state: "detached" });
  await aunt.reload();
  await button(aunt, "Let in").click();
  await guest.getByText("You were let in").waitFor();
  await button(aunt, "Let in").waitFor({ state: "detached" });

  await confirm(aunt, "Call it off");
  await guest.getByText("Called off").waitFor();
  await goToStartScreen(aunt);
  await expect.poll(async () => (await getRoomJson(aunt, code)).spectators.find(({ name }) => name === "Aunt").presence).not.toBe("connected");
  app.server.skipTime(GRACE_MS);
  await button(guest, "Table settings").waitFor();
});

test("the owner's key brings the table to a new phone, and only the key that works is shown", async ({ app }) => {
  const { page: lost, code } = await openTable(app, "Dominican", { permissions: ["clipboard-read", "clipboard-write"] });
  const key = await keyShown(lost);
  await lost.getByText(`with the table's code, ${code}`).waitFor();
  await look(lost, "key");
  await button(lost, "Copy the key").click();
  await lost.getByText("Link copied.").waitFor();
  const copied = await lost.evaluate(() => navigator.clipboard.readText());
  await button(lost, "I have kept it").click();
  await lost.reload();
  await button(lost, "Your place").click();
  assert.equal(await lost.locator(".room-secret").count(), 0);
  await look(lost, "your-place");
  await button(lost, "Recovery key").click();
  assert.equal(await keyShown(lost), key);
  await lost.goto(`${app.server.url}#/history`);
  const [download] = await Promise.all([lost.waitForEvent("download"), button(lost, "Save a backup").click()]);
  assert.ok(readFileSync(await download.path(), "utf8").includes(key));

  const invitationUrl = `${app.server.url}#/room/${code}`;
  const phone = await app.open({ url: `${app.server.url}#/friends`, ...SMALL_PHONE });
  await phone.getByLabel("The table's code").fill(key);
  await phone.getByText("A table's code has six characters").waitFor();
  await look(phone, "key-for-code");
  await phone.goto(invitationUrl);
  await phone.getByText("I already have a seat here").click();
  await phone.getByLabel("Your code or recovery key").fill(copied);
  await button(phone, "Move my seat here").click();
  await phone.getByText("You · Host").waitFor();
  await look(phone, "key-used");
  await lost.goto(invitationUrl);
  await lost.getByText("This table does not know your place").waitFor();

  const backedUp = await stored(phone, `room.${code}`);
  await confirm(phone, "Make a new key");
  await phone.getByText(key.match(/.{4}/g).join(" ")).waitFor({ state: "detached" });
  const second = await keyShown(phone);
  assert.notEqual(second, key);
  assert.equal((await stored(phone, `room.${code}`)).ticket.recoveryKey, second);

  await store(phone, `room.${code}`, backedUp);
  await phone.reload();
  await button(phone, "Your place").click();
  await button(phone, "Recovery key").click();
  await phone.getByText("This device does not have the table's key.").waitFor();
  assert.equal(await phone.locator(".room-secret").count(), 0);
});

test("a table that is handed over has a new key, even if the first is lost on its way", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican", LAPTOP);
  const key = await keyShown(south);
  await look(south, "key-laptop");
  let keysLost = 0;
  const loseTheFirstKey = (browser) =>
    browser.connectToServer().onMessage((text) => {
      if (!JSON.parse(text).recoveryKey || keysLost) return browser.send(text);
      keysLost += 1;
      browser.close();
    });
  const east = await joinTable(app, code, "East", "Sit down", { prepare: (context) => context.routeWebSocket(/socket$/, loseTheFirstKey) });
  await button(east, "People").click();
  assert.equal(await east.getByRole("button", { name: /Remove|Make owner/ }).count(), 0);
  await closeSheets(east);
  await button(south, "People").click();
  await look(south, "people-laptop");
  await confirmForPerson(south, "East", "Make owner");
  await south.getByText("The table is East's now.").waitFor();
  assert.equal(await south.locator(".room-secret").count(), 0);

  const eastsKey = await keyShown(east);
  assert.equal(keysLost, 1);
  const redeem = async (code, secret) => (await south.request.post(`${app.server.url}api/rooms/${code}/transfer`, { data: { code: secret } })).ok();
  assert.deepEqual([await redeem(code, key), await redeem(code, eastsKey)], [false, true]);
});

test("one of three concedes and the others are asked; whoever leaves or is removed keeps one row", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Cut-throat");
  const east = await joinTable(app, code, "East", "Sit down", SMALL_PHONE);
  const north = await joinTable(app, code, "North", "Sit down", LAPTOP);
  await south.getByText("North").waitFor();
  const deal = () => south.locator(".pinned .primary").click();
  await deal();
  await concede(east);
  await closeSheets(east);
  await east.getByText("East concedes. Waiting for <b>South</b>, North").waitFor();
  for (const page of [south, north]) await page.getByText("East concedes. End the match here?").waitFor();
  await look(east, "conceding");
  await look(south, "asked");
  await confirm(south, "Agree");
  await south.getByText("East concedes. Waiting for North").waitFor();
  await concede(north);
  for (const page of [south, east, north]) await page.getByText(/Conceded by .*(East.*North|North.*East)/).waitFor();

  await button(east, "Your place").click();
  await confirm(east, "Leave this table for good");
  await east.getByRole("heading", { name: "With friends" }).waitFor();
  await east.goto(south.url());
  await east.getByLabel("Your name").fill("Este");
  await east.locator("form .primary.big").click();
  await south.getByText("Este is a guest").waitFor();
  await look(south, "let-in");
  await button(south, "People").click();
  await look(south, "people");
  await confirmForPerson(south, "North", "Remove");
  await east.getByText("North was removed from the table.").waitFor();
  await closeSheets(south);
  await button(north, "Come in again").click();
  await north.locator("form .primary.big").click();
  await north.getByText("You · Guest").waitFor();

  await deal();
  await waitForPhase(south, "turn", "waiting");
  await look(south, "let-in-playing");
  for (const page of [east, north]) await concede(page);
  await south.getByText("Conceded by").or(south.getByText("concede. End the match here?")).waitFor();
  if (await button(south, "Agree").count()) await confirm(south, "Agree");
  await south.getByRole("heading", { name: "Match 2" }).waitFor();
  const { people } = await getRoomJson(south, `${code}/standings`);
  assert.deepEqual(people.map((row) => [...row.names, row.matches]).sort(), [["Este", 2], ["North", 2]]);
});

test("tables that are gone are asked about once, a few at a time, and keep their tokens", async ({ app }) => {
  const { page, code } = await openTable(app, "Dominican", { expectedErrors: LOST_CONNECTION });
  const visit = await stored(page, `room.${code}`);
  // Each of these codes sorts after any code that a server gives.
  const codes = [..."ACDEFGHJKMNPQRTUWXY3479"].map((letter) => `ZZZZZ${letter}`);
  const list = (code) => store(page, `room.${code}`, { ...visit, ticket: { code, token: visit.ticket.token } });
  const asked = [];
  page.on("request", (request) => asked.push(...(request.url().match(/ZZZZZ./) ?? [])));
  const openSevenTimes = async (knownGone) => {
    for (let time = 0; time < 7; time++) {
      await goToStartScreen(page);
      await page.click('a[href="#/friends"]');
      await page.getByText("There is no table with this code").nth(knownGone - 1).waitFor();
    }
  };
  for (const code of codes.slice(0, 3)) await list(code);
  await openSevenTimes(3);
  assert.deepEqual(asked, codes.slice(0, 3));
  await page.getByText("Between matches").waitFor();

  for (const code of codes) await list(code);
  await openSevenTimes(5);
  assert.equal(asked.length, 5);
  assert.equal((await getRoomJson(page, code)).code, code);
  for (const code of codes) assert.equal((await stored(page, `room.${code}`)).ticket.token, visit.ticket.token);
});

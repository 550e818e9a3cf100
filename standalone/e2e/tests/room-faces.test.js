// Faces, emotes, and the table settings that limit what the Board shows. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { test } from "../support/app.js";
import { LAPTOP, SMALL_PHONE } from "../support/browser.js";
import { button, closeSheets, concede, fromMenu, goToStartScreen, joinTable, openTable } from "../support/rooms.js";
import { instantPlay } from "../support/saves.js";
import { look } from "../support/screen-checks.js";
import { nextHand, playTurn, waitForPhase } from "../support/table.js";

const drawings = (scope) =>
  scope.locator(".dm-portrait").evaluateAll((faces) => faces.map((face) => [...face.children].map((path) => path.getAttribute("d")).join()));
const radio = (page, name) => page.getByRole("radio", { name, exact: true });

/** Picks an animal, and returns its drawing. */
async function pick(page, name) {
  await radio(page, name).click();
  return (await drawings(page.locator("label", { has: radio(page, name) })))[0];
}

const assertShows = (scope, face) => expect.poll(async () => (await drawings(scope)).includes(face)).toBe(true);

test("a face is picked at the door, changed at the table, seen wherever its person is, and remembered", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican", LAPTOP);
  const east = await app.open({ url: `${app.server.url}#/room/${code}`, prepare: instantPlay({ seed: 2 }), ...SMALL_PHONE });
  await east.getByLabel("Your name").fill("East");
  const pig = await pick(east, "Pig");
  await look(east, "face-door");
  await button(east, "Sit down").click();
  await assertShows(south.locator(".room-seat", { hasText: "East" }), pig);
  await joinTable(app, code, "Aunt", "Watch");
  await south.getByText("Watching: Aunt").waitFor();
  assert.equal(new Set(await drawings(south.locator("main"))).size, 3);
  await look(south, "face-lobby");

  await button(south, "Add bots and deal").click();
  await Promise.all([playTurn(south), playTurn(east)]);
  await assertShows(south.locator(".dm"), pig);
  await fromMenu(east, "Your place");
  const panda = await pick(east, "Panda");
  await look(east, "face-change");
  await assertShows(south.locator(".dm"), panda);
  await closeSheets(east);
  await button(east, "Talk").click();
  await east.getByLabel("Message").fill("Like my face?");
  await button(east, "Send").click();
  await button(south, "Talk").click();
  await assertShows(south.getByRole("log"), panda);
  await look(south, "face-chat");
  for (const page of [south, east]) await closeSheets(page);

  await concede(east);
  for (const [name, scope] of [["People", south.getByRole("group", { name: "East" })], ["Standings", south.getByRole("row", { name: /^East/ })]]) {
    await button(south, name).click();
    await assertShows(scope, panda);
    await look(south, `face-${name}`);
    await closeSheets(south);
  }
  await south.getByRole("link", { name: "Review" }).click();
  await assertShows(south.locator(".dm"), panda);

  await east.goto(`${app.server.url}#/friends`);
  await east.reload();
  await expect(radio(east, "Panda")).toBeChecked();
  await look(east, "face-friends");
  await button(east, "Open a table").click();
  await assertShows(east.locator(".room-seat", { hasText: "East" }), panda);
});

test("emotes are a wheel at the table, on the Talk sheet where there is none, and nowhere at a quiet table", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  const aunt = await joinTable(app, code, "Aunt", "Watch", SMALL_PHONE);
  await button(south, "Talk").click();
  await button(south, "Hello!").click();
  await aunt.getByText("Hello!").waitFor();

  await button(south, "Add bots and deal").click();
  await waitForPhase(south, "turn");
  await button(south, "Talk").click();
  await south.getByLabel("Message").waitFor();
  assert.equal(await button(south, "Hello!").count(), 0);
  await closeSheets(south);
  await aunt.locator(".dm-own-face").click();
  await look(aunt, "wheel-watcher");
  await button(aunt, "On fire!").click();
  await south.getByText(/Aunt.*On fire!/).first().waitFor();
  await south.locator(".dm-own-face").click();
  await look(south, "wheel");
  await button(south, "Ouch!").click();
  await aunt.getByText("Ouch!").first().waitFor({ state: "attached" });

  await fromMenu(south, "Table settings");
  await south.getByLabel("No talk during a match").click();
  await aunt.locator(".dm-own-face").waitFor({ state: "detached" });
});

test("a face that is picked in the preferences reaches the table, but a quiet one only after the match", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  const east = await joinTable(app, code, "East", "Sit down");
  await south.getByText("East").waitFor();
  const picks = [];
  east.on("websocket", (socket) => socket.on("framesent", ({ payload }) => picks.push(JSON.parse(payload).pickAnimal?.animal)));
  await east.reload();
  await button(south, "Table settings").click();
  await south.getByLabel("No talk during a match").click();
  await closeSheets(south);
  await button(south, "Add bots and deal").click();
  await waitForPhase(east, "turn", "waiting");
  const eastReturns = await goToStartScreen(east);
  await east.getByRole("link", { name: "Preferences" }).click();
  const pig = await pick(east, "Pig");
  await eastReturns();
  await Promise.all([playTurn(south), playTurn(east)]);
  assert.deepEqual(picks.filter(Boolean), []);
  await concede(south);
  await assertShows(south.locator(".room-seat", { hasText: "East" }), pig);
});

test("the host hides from everybody the numbers that a seat is out of", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  const aunt = await joinTable(app, code, "Aunt", "Watch");
  await button(south, "Add bots and deal").click();
  const lacks = (page) => page.locator(".dm-lacks");
  for (;;) {
    if ((await waitForPhase(south, "turn", "result")) === "result") await nextHand(south);
    else if (await lacks(south).count()) break;
    else await playTurn(south);
  }
  await lacks(aunt).first().waitFor({ state: "attached" });
  await fromMenu(south, "Table settings");
  await south.getByLabel("Hide the numbers that players are out of").click();
  await look(south, "hide-lacks");
  for (const page of [south, aunt]) await expect(lacks(page)).toHaveCount(0);
});

// The daily deal across midnight, and across releases. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { fixture, instantPlay, store, stored } from "../support/saves.js";
import { look } from "../support/screen-checks.js";
import { playHand, playTurn, position, waitForPhase } from "../support/table.js";

const link = (page, name) => page.getByRole("link", { name });

/** Opens the daily deal's screen at `time`, in a browser that has stored `values`. */
async function openAt(app, time, values) {
  const page = await app.open({ timezoneId: "UTC", prepare: instantPlay() });
  await page.clock.setFixedTime(`${time}Z`);
  for (const [name, value] of Object.entries(values)) await store(page, name, value);
  await page.goto(`${app.server.url}#/daily`);
  return page;
}

test("a deal that is begun at 23:58 goes on after midnight, and counts for its own date", async ({ app }) => {
  const page = await openAt(app, "2027-01-02T23:58", { "daily.2027-01-01": fixture("learning-1.json")["daily.2027-01-01"] });
  await link(page, "Play today’s hand").click();
  await playTurn(page);
  await waitForPhase(page, "turn");
  const before = await position(page);
  await page.clock.setFixedTime("2027-01-03T00:01Z");
  await page.reload();
  await waitForPhase(page, "turn");
  assert.deepEqual(await position(page), before);

  await page.goto(`${app.server.url}#/daily`);
  await page.getByText("1 day in a row").waitFor();
  await look(page, "after-midnight");
  await link(page, "Continue the deal of January 2, 2027").click();
  await link(page, /^Continue$/).click();
  assert.equal(await playHand(page), "over");
  await link(page, "See how you did").click();
  assert.match(await page.locator(".daily-line").innerText(), /^Daily deal · January 2, 2027 · .* · 2 days in a row/);
  assert.equal(await page.getByText("There is a new deal tomorrow").count(), 0);
  await look(page, "yesterday");
  const { game, hard } = await stored(page, "daily.2027-01-02");
  assert.match(game.secret, /^[0-9a-f]{64}$/);
  assert.equal(await page.locator(".daily dd").last().innerText(), hard < 0 ? `−${-hard}` : `+${hard}`);

  await link(page, "Go to today’s deal").click();
  await page.getByRole("heading", { name: "Sunday, January 3, 2027" }).waitFor();
  await page.clock.setFixedTime("2027-01-04T00:00Z");
  await page.getByRole("heading", { name: "Monday, January 4, 2027" }).waitFor();
  assert.equal(await page.getByText("in a row").count(), 0);
  await page.goto(`${app.server.url}#/daily/play/2027-01-03`);
  await page.waitForURL(/#\/daily\/2027-01-03$/);
  assert.equal(await stored(page, "daily.2027-01-03"), undefined, "a day that was missed cannot be begun");
});

test("a day that is stored whole keeps its deal and the hard bot's mark, whatever they would be today", async ({ app }) => {
  // The fixture is stored under another date, and with a hard bot's score that no hand gives.
  const day = { ...fixture("daily-2.json"), hard: 500 };
  const page = await openAt(app, "2027-06-01T12:00", { "daily.2027-06-01": day });
  await page.locator(".daily-line, [role=alert]").waitFor();
  assert.deepEqual(await page.locator(".daily dd").allTextContents(), ["+44", "+500"]);
});

test("a day that was stored before its first move opens on the hand that was shown", async ({ app }) => {
  const page = await openAt(app, "2027-01-27T12:00", { "daily.2027-01-27": { moves: "", done: false } });
  await page.goto(`${app.server.url}#/daily/play`);
  await waitForPhase(page, "turn");
  assert.deepEqual((await position(page)).rack.sort(), "2-0 2-2 3-0 3-1 4-0 5-4 6-3".split(" "));
});

test("the date is written as the player's language and region write it", async ({ app }) => {
  const headings = { "en-GB": /^Saturday,? 2 January 2027$/, "es-DO": "sábado, 2 de enero de 2027", "fr-HT": "samedi 2 janvier 2027", "pt-BR": "sábado, 2 de janeiro de 2027" };
  for (const [locale, name] of Object.entries(headings)) {
    const page = await app.open({ locale, timezoneId: "America/Jamaica" });
    await page.clock.setFixedTime("2027-01-03T02:00Z");
    await page.goto(`${app.server.url}#/daily`);
    await page.getByRole("heading", { name }).waitFor();
  }
});

// Links that messaging apps have altered, and records that are imported again.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "../support/app.js";
import { button } from "../support/rooms.js";
import { instantPlay, startNearTheEnd, store } from "../support/saves.js";
import { playMatch } from "../support/table.js";

const goTo = (page, path) => page.goto(new URL(`#/${path}`, page.url()).href);

/** Opens the review of a match that the team Los Primos has played. */
async function openReview(app) {
  const page = await app.open({ url: `${app.server.url}?fbclid=tracked`, prepare: instantPlay() });
  await store(page, "preferences", { board: { speed: "instant" }, teams: ["Los Primos", "<b>Tías</b>"] });
  await page.reload();
  await startNearTheEnd(page, "dominican");
  await playMatch(page);
  await page.getByRole("link", { name: "Review" }).click();
  return page;
}

async function assertTeams(page) {
  for (const team of ["Los Primos", "<b>Tías</b>"]) await page.locator(".dm-paper").getByText(team).first().waitFor();
}

async function importRecord(page, buffer) {
  await goTo(page, "history");
  const file = { name: "match.json", mimeType: "application/json", buffer };
  await page.locator("label", { hasText: "Open a record file" }).locator("input").setInputFiles(file);
  await assertTeams(page);
  return new URL(page.url()).hash;
}

test("a link keeps its teams' names, and opens whatever a messenger adds to it", async ({ app }) => {
  const link = await (await openReview(app)).getByLabel("Link to this match").inputValue();
  assert.ok(link.startsWith(`${app.server.url}#/replay/`), link);
  const page = await app.open();
  for (const added of ["&utm_source=x", "?igsh=a/b", "%3Ffbclid=1", ").", "_", "%20look%20at%20this", "#top"]) {
    await goTo(page, "");
    await page.locator(".start").waitFor();
    await page.goto(link + added);
    await assertTeams(page);
  }
  await page.goto(`${link.slice(0, -3)}&utm_source=x`);
  await page.getByRole("alert").getByText("damaged").waitFor();
  await page.goto(`${app.server.url}#/style/cuban&utm_source=x`);
  await page.getByRole("heading", { name: "Cuban double-nine" }).waitFor();
});

test("your own record opens the match that you have, and a friend's history takes it once", async ({ app }) => {
  const page = await openReview(app);
  const own = new URL(page.url()).hash;
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the record").click()]);
  const record = readFileSync(await download.path());
  assert.equal(await importRecord(page, record), own);

  const friend = await app.open();
  assert.equal(await importRecord(friend, record), await importRecord(friend, record));
  await goTo(friend, "history");
  assert.match(await friend.getByRole("article").innerText(), /Los Primos/);
});

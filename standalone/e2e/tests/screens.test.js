import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { LANDSCAPE, LAPTOP, SMALL_PHONE, closeSheet } from "../support/browser.js";
import { instantPlay, startNearTheEnd, startStyle, stored } from "../support/saves.js";
import { assertAccessible, assertFits, assertTranslated } from "../support/screen-checks.js";
import { playHand, playMatch, playTurn, waitForPhase } from "../support/table.js";

const DEVICES = [
  { ...SMALL_PHONE, locale: "es-DO", lang: "es", name: "Dominó", menu: "Menú" },
  { ...SMALL_PHONE, locale: "fr-MQ", lang: "fr", name: "Dominos", menu: "Menu" },
  { ...SMALL_PHONE, locale: "pt-BR", lang: "pt", name: "Dominó", menu: "Menu" },
  { ...LAPTOP, locale: "en-GB", lang: "en", name: "Dominoes", menu: "Menu" },
];

async function assertScreenChecks(page, options) {
  await assertTranslated(page);
  await assertAccessible(page);
  await assertFits(page, options);
}

async function visit(page, path) {
  await page.locator("h1").evaluate((heading) => heading.classList.add("left"));
  await page.goto(new URL(`#/${path}`, page.url()).href);
  await page.locator("h1:not(.left)").waitFor();
  await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
  await assertScreenChecks(page, { mayScrollDown: true });
}

for (const { lang, name, menu, ...device } of DEVICES) {
  test(`every screen is whole, accessible and in a ${device.locale} browser's language`, async ({ app }) => {
    const page = await app.open({ ...device, prepare: instantPlay() });
    await page.locator(`html[lang=${lang}]`).getByRole("heading", { name, exact: true }).waitFor();
    for (const path of ["style/all-fives", "my-table", "history", "preferences", "about", "friends", "score", ""]) {
      await visit(page, path);
    }

    await startNearTheEnd(page, "all-fives");
    await assertScreenChecks(page);
    await page.getByRole("button", { name: menu }).click();
    await page.locator("dialog[open]").waitFor();
    await assertScreenChecks(page);
    const sheets = await page.locator("dialog > .paper > button").all();
    assert.equal(sheets.length, 3);
    for (const opener of sheets) {
      await opener.click();
      const sheet = page.locator("dialog dialog[open]");
      await sheet.waitFor();
      await assertScreenChecks(page);
      await closeSheet(page);
    }
    await closeSheet(page);

    await playMatch(page);
    await assertScreenChecks(page);
    await visit(page, "history");
  });
}

test("nothing scrolls in landscape, tilted, with big tiles", async ({ app }) => {
  const board = { tilted: true, bigTiles: true, colouredPips: true, sound: true, music: true };
  const page = await app.open({ ...LANDSCAPE, prepare: instantPlay({ board }) });
  await startStyle(page, "cuban");
  await playTurn(page, (_, selector) => page.tap(selector));
  await waitForPhase(page, "turn");
  await assertScreenChecks(page);
  await playHand(page);
  await assertScreenChecks(page);
});

test("preferences reach the table and outlive a reload, and names stay text", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await page.getByRole("link", { name: "Preferences" }).click();
  await page.getByRole("switch", { name: "Coloured pips" }).check();
  await page.getByRole("radio", { name: "Never" }).check();
  await page.getByLabel("The fourth player").fill("<b>Tía</b> {$x}");
  await page.getByLabel("Your team").fill("Los Primos");
  await page.getByRole("radio", { name: "Español" }).check();
  await page.getByRole("link", { name: "Volver" }).click();
  await page.reload();
  await page.getByRole("button", { name: /^Jugar/ }).first().click();
  await waitForPhase(page, "turn");
  const board = page.locator('.dm[data-coloured="true"]');
  assert.match(await board.textContent(), /Los Primos.*<b>Tía<\/b> \{\$x\}/s);
  assert.equal(await board.locator("[data-fits]").count(), 0);
});

test("my table takes any house rule, explains an unplayable one, and is kept", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await page.getByRole("link", { name: /^My table/ }).click();
  await page.getByRole("combobox", { name: "Style" }).selectOption({ label: "Cuban double-nine" });
  await page.locator("summary", { hasText: "The table" }).click();
  const [set, tiles] = await page.locator("details[open] select").all();
  await set.selectOption({ index: 0 });
  await page.locator(".house-rule", { hasText: "Tiles each" }).getByRole("alert").getByText("4 players cannot have 10 tiles each").waitFor();
  assert.ok(await page.getByRole("button", { name: "Play" }).isDisabled());
  await tiles.selectOption({ index: 0 });
  await page.getByRole("radio", { name: "3" }).check();
  await page.getByText("3 changed").waitFor();

  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByRole("combobox", { name: "Style" }).press("ArrowUp");
  await page.getByText("3 changed").waitFor({ state: "detached" });
  await page.reload();
  await page.getByRole("combobox", { name: "Style" }).press("ArrowDown");
  await page.getByText("3 changed").waitFor();
  assert.ok(await page.getByRole("radio", { name: "Hard" }).isChecked());
  assert.equal(await page.locator("details select").count(), 31);
  await page.getByRole("button", { name: "Play" }).click();
  await waitForPhase(page, "turn");
  const { style, seats, settings } = (await stored(page, "match")).game.rules;
  assert.deepEqual([style, seats, settings.set, settings.tiles], ["cuban", 3, "double-six", "5"]);
});

test("my table plays to any number that is typed, and names the range of one that is not", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await page.getByRole("link", { name: /^My table/ }).click();
  await page.locator("summary", { hasText: "Winning the match" }).click();
  await page.getByRole("combobox", { name: "Play to" }).selectOption({ label: "Another number…" });
  await page.getByRole("textbox", { name: /Play to/ }).fill("0");
  await page.getByRole("alert").getByText("a whole number from 1 to 999").waitFor();
  await page.getByRole("textbox", { name: /Play to/ }).fill("120");
  await assertAccessible(page);
  await page.getByRole("button", { name: "Play" }).click();
  await waitForPhase(page, "turn");
  assert.equal((await stored(page, "match")).game.rules.settings.target, "120");
});

test("the page is described in the player's language, and About has the licences", async ({ app }) => {
  const page = await app.open({ locale: "es-DO", url: `${app.server.url}#/about` });
  const fetched = async (selector) => page.request.get(await page.locator(selector).evaluate(({ href }) => href));
  await page.locator('meta[content^="Dominó"]').waitFor({ state: "attached" });
  assert.equal((await (await fetched("link[rel=manifest]")).json()).name, "Dominó");
  assert.match(await (await fetched("main a")).text(), /BSD.*SIL OPEN FONT LICENSE.*dioxus-core/is);
});

test("a browser that is too old is told so, and not to check its connection", async ({ app }) => {
  const page = await app.browser.newPage();
  await page.addInitScript(() => delete String.prototype.isWellFormed);
  await page.goto(app.server.url);
  assert.match(await page.getByRole("alert").innerText(), /too old.*Safari 16\.4/);
  await page.close();
});

test("the start screen's links keep apart at twice the text size", async ({ app }) => {
  const page = await app.open();
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  const countOverflowing = (links) => links.filter((link) => link.scrollWidth > link.clientWidth).length;
  assert.equal(await page.locator("nav .button").evaluateAll(countOverflowing), 0);
  await assertFits(page, { mayScrollDown: true });
});

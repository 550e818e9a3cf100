// The prerendered start screen, before the app has loaded and as it takes over. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "../support/app.js";
import { LAPTOP, PHONE } from "../support/browser.js";
import { button, openTable } from "../support/rooms.js";
import { appIsThere, instantPlay, startStyle, store, stored, waitUntilCached } from "../support/saves.js";
import { look } from "../support/screen-checks.js";
import { dominoes, scratchDirectory } from "../support/server.js";
import { serveFiles } from "../support/static-server.js";
import { waitForPhase } from "../support/table.js";

const prerendered = (page) => page.locator("#prerendered");

/** Delays the app's WebAssembly for a context or a page. Returns the function that lets it load. */
async function delayApp(target) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await target.route("**/*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

/** Opens a first visit, whose app loads only when `arrive` or `release` is called. */
async function firstVisit(app, options = {}) {
  let release;
  const prepare = async (context) => {
    await options.prepare?.(context);
    release = await delayApp(context);
  };
  const page = await app.open({ ...options, prepare, waitForApp: false, serviceWorkers: "block" });
  const arrive = () => Promise.all([release(), appIsThere(page)]);
  return { page, release, arrive };
}

/** An init script that sets `wasPrerendered` if the prerendered screen is ever in the page. */
function watchForPrerendered() {
  window.wasPrerendered = false;
  const record = () => (window.wasPrerendered ||= document.getElementById("prerendered") !== null);
  new MutationObserver(record).observe(document, { subtree: true, childList: true });
}

/** Each element of the start screen: where it is, what it says and what colours it has. */
function layoutSnapshot(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    return [...document.querySelector(".start").querySelectorAll("*")].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { color, fill, stroke, strokeWidth } = getComputedStyle(element);
      return [element.tagName, element.textContent, x, y, width, height, color, fill, stroke, strokeWidth].join(" ");
    });
  });
}

for (const [locale, device, play] of [["en-JM", PHONE, "Play"], ["es-PR", LAPTOP, "Jugar"], ["fr-MQ", PHONE, "Jouer"], ["pt-BR", PHONE, "Jogar"], ["ja", PHONE, "Play"]]) {
  test(`a first visit in ${locale} has its start screen at once, and nothing moves when the app takes over`, async ({ app }) => {
    const { page, arrive } = await firstVisit(app, { ...device, locale });
    await prerendered(page).getByRole("button", { name: new RegExp(`^${play}`) }).waitFor();
    await look(page, `prerendered-${locale}`);
    await page.locator(".start-card").nth(9).focus();
    const focused = () => page.evaluate(() => [document.activeElement.href, scrollY, document.documentElement.lang]);
    const before = [await layoutSnapshot(page), await focused()];
    await arrive();
    assert.deepEqual([await layoutSnapshot(page), await focused()], before);
  });
}

test("the fan of tiles does not open a second time, and the language is the one that was chosen", async ({ app }) => {
  const prepare = (context) =>
    context.addInitScript(() => isSecureContext && localStorage.setItem("dominoes.preferences", '{"format":1,"value":{"language":"fr"}}'));
  const { page, arrive } = await firstVisit(app, { prepare, reducedMotion: "no-preference" });
  await prerendered(page).getByRole("heading", { name: "Dominos" }).waitFor();
  await page.addStyleTag({ content: ".start-fan span { animation-duration: 1000s }" });
  await arrive();
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
});

test("a tap on Play shows that it was taken, and deals once the app is there", async ({ app }) => {
  const { page, arrive } = await firstVisit(app, { prepare: instantPlay() });
  await page.getByRole("link", { name: "Puzzles" }).tap();
  await page.getByRole("button", { name: /^Play/ }).tap();
  await page.getByRole("status").getByText("Loading…").waitFor();
  assert.match(await page.locator("[aria-busy]").innerText(), /^Play/);
  await look(page, "prerendered-tapped");
  await arrive();
  await waitForPhase(page, "turn");
  assert.equal((await stored(page, "match")).game.rules.style, "dominican");
});

test("so is a tap on a link or on the language, in exported files under a path", async ({ app }) => {
  const root = scratchDirectory();
  dominoes(["export", join(root, "games", "mi dominó")]);
  const server = await serveFiles(root);
  app.after(server.stop);
  const url = `${server.url}games/mi dominó/?fbclid=1`;
  const cuban = await firstVisit(app, { url });
  const language = await firstVisit(app, { url, locale: "es" });
  await cuban.page.getByRole("link", { name: /^Cuban/ }).tap();
  await cuban.arrive();
  await cuban.page.getByRole("heading", { name: "Who plays" }).waitFor();
  await cuban.page.goBack();
  await cuban.page.getByRole("heading", { name: "Choose a style" }).waitFor();

  await button(language.page, "Español").tap();
  await language.arrive();
  await language.page.getByRole("dialog", { name: "Idioma" }).waitFor();
});

test("a press that is still down when the app comes is not lost", async ({ app }) => {
  const { page, release } = await firstVisit(app, { ...LAPTOP, prepare: instantPlay() });
  await page.getByRole("button", { name: /^Play/ }).hover();
  await page.evaluate(() => window.clock.hold());
  await page.mouse.down();
  release();
  await page.locator("#main .start").waitFor({ state: "attached" });
  await page.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
  await page.mouse.up();
  await page.evaluate(() => window.clock.release());
  await waitForPhase(page, "turn");
});

test("an app that cannot be fetched says so, in place of a start screen that does nothing", async ({ app }) => {
  const prepare = (context) => context.route("**/*.wasm", (route) => route.abort());
  const page = await app.open({ prepare, waitForApp: false, serviceWorkers: "block", expectedErrors: /Failed to/ });
  await page.getByRole("alert").getByText("could not be loaded").waitFor();
  assert.equal(await page.getByRole("button").count(), 0);
});

test("the service worker's copy has it too, and a player with a match is never shown Play", async ({ app }) => {
  const server = await app.serve();
  const prepare = async (context) => {
    await instantPlay()(context);
    await context.addInitScript(watchForPrerendered);
  };
  const page = await app.open({ url: server.url, prepare, expectedErrors: /Failed to load/ });
  await waitUntilCached(page, "manifest.webmanifest");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();
  await page.reload();
  await appIsThere(page);
  assert.equal(await page.evaluate(() => window.wasPrerendered), true);

  await startStyle(page, "cuban");
  await page.goto(server.url);
  await page.getByRole("link", { name: /^Continue/ }).waitFor();
  assert.equal(await page.evaluate(() => window.wasPrerendered), false);
});

test("a kept tap on Play continues a match that another tab has dealt meanwhile", async ({ app }) => {
  const other = await app.open({ prepare: instantPlay() });
  await startStyle(other, "dominican");
  const match = await stored(other, "match");
  const { page, arrive } = await firstVisit(app, { prepare: instantPlay() });
  await page.getByRole("button", { name: /^Play/ }).tap();
  await store(page, "match", match);
  await arrive();
  await waitForPhase(page, "turn");
  assert.deepEqual(await stored(page, "match"), match);
});

test("a link to a table never shows the start screen", async ({ app }) => {
  const { page: host } = await openTable(app, "Dominican");
  const page = await app.open({ url: host.url(), prepare: (context) => context.addInitScript(watchForPrerendered) });
  await page.getByLabel("Your name").waitFor();
  assert.equal(await page.evaluate(() => window.wasPrerendered), false);
});

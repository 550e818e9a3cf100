// How the app reaches a device: offline, installed, as static files, and updated.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "../support/app.js";
import { FULL_CHROMIUM } from "../support/browser.js";
import { openTable, withSnapshots } from "../support/rooms.js";
import { instantPlay, startStyle, stored, waitUntilCached } from "../support/saves.js";
import { dominoes, scratchDirectory } from "../support/server.js";
import { listen, serveFiles } from "../support/static-server.js";
import { playHand, playTurn, position, waitForPhase } from "../support/table.js";

// The headless shell reports no installability errors for any page.
test.use({ launchOptions: FULL_CHROMIUM });

test("once it has been played it can be installed, and plays with the server gone", async ({ app }) => {
  const server = await app.serve();
  const page = await app.open({ url: server.url, prepare: instantPlay() });
  await startStyle(page, "dominican", { level: "Hard" });
  await playTurn(page);
  await waitUntilCached(page, "manifest.webmanifest");
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  const errorIds = installabilityErrors.map(({ errorId }) => errorId);
  assert.deepEqual(errorIds, ["in-incognito"]);

  await server.stop();
  await devtools.send("Network.clearBrowserCache");
  await page.context().setOffline(true);
  await page.goto(server.url);
  await page.getByRole("link", { name: /^Continue/ }).click();
  await playTurn(page);
  await waitForPhase(page, "turn", "result");
  assert.equal(page.workers().length, 1);
});

test("hard bots make hard's moves when their worker cannot be fetched, or never arrives", async ({ app }) => {
  const play = async (answer) => {
    const prepare = async (context) => {
      await instantPlay()(context);
      await context.route("**/worker-start.js", answer);
    };
    const page = await app.open({ serviceWorkers: "block", expectedErrors: /Failed to load/, prepare });
    await startStyle(page, "dominican", { level: "Hard" });
    await playHand(page);
    return (await stored(page, "match")).game.moves;
  };
  const withWorker = await play((route) => route.continue());
  assert.equal(await play((route) => route.abort()), withWorker);
  assert.equal(await play(() => {}), withWorker);
});

/** Waits until the app is cached, and then replaces its server with one that replies with `answer.status`. */
async function cacheThenReplaceServer(app) {
  const server = await app.serve();
  const page = await app.open({ url: server.url, prepare: instantPlay(), expectedErrors: /Failed to load|Manifest/ });
  await startStyle(page, "dominican");
  await waitUntilCached(page, "manifest.webmanifest");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();

  const answer = { status: 200 };
  const other = createServer(({ url }, reply) => {
    const headers = { "content-type": "text/html", location: "/sign-in" };
    reply.writeHead(url === "/sign-in" ? 200 : answer.status, headers).end("<h1>Recipes</h1>");
  });
  const { stop } = await listen(other, Number(new URL(server.url).port));
  app.after(stop);
  return { page, answer, stop };
}

test("the offline copy outlasts errors, a sign-in and a maintenance page", async ({ app }) => {
  const { page, answer, stop } = await cacheThenReplaceServer(app);
  const table = page.url();
  for (const [status, heading] of [[429, "Dominican"], [404, "Dominican"], [502, "Dominican"], [403, "Recipes"], [200, "Recipes"], [302, "Recipes"]]) {
    answer.status = status;
    await page.reload();
    assert.equal(await page.locator("h1").textContent(), heading, `after ${status}`);
  }
  stop();
  await page.goto(table);
  await playTurn(page);
});

test("another app on the same port is shown at once, and after a day has the address to itself", async ({ app }) => {
  const { page } = await cacheThenReplaceServer(app);
  const saved = await stored(page, "match");
  const visit = async () => {
    await page.reload();
    await page.getByRole("heading", { name: "Recipes" }).waitFor();
  };
  await visit();
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const since = await (await cache.match("other-page-since")).json();
    await cache.put("other-page-since", Response.json(since - 25 * 60 * 60 * 1000));
  });
  await visit();
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  assert.deepEqual(await page.evaluate(() => caches.keys()), []);
  assert.deepEqual(await stored(page, "match"), saved);
});

/** Makes the exported app in `directory` look like another release, whose page says so. */
function fakeNextRelease(directory) {
  const [old] = readdirSync(join(directory, "assets"));
  renameSync(join(directory, "assets", old), join(directory, "assets", "next"));
  for (const name of ["index.html", "service-worker.js", "manifest.webmanifest"]) {
    const path = join(directory, name);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(old, "next"));
  }
}

test("exported files play under a sub-path, and an update waits for the next visit", async ({ app }) => {
  const root = scratchDirectory();
  const directory = join(root, "games", "mi dominó");
  dominoes(["export", directory]);
  const server = await serveFiles(root);
  app.after(server.stop);
  const page = await app.open({ url: `${server.url}games/mi dominó/`, prepare: instantPlay() });
  await startStyle(page, "dominican");
  await playTurn(page);
  await waitUntilCached(page, "manifest.webmanifest");
  const isUpdated = () => page.evaluate(() => document.documentElement.dataset.worker.includes("next"));

  fakeNextRelease(directory);
  await page.evaluate(async () => {
    const replaced = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  await playTurn(page);
  await waitForPhase(page, "turn");
  assert.equal(await isUpdated(), false);

  const before = await position(page);
  await page.reload();
  await waitForPhase(page, "turn");
  assert.equal(await isUpdated(), true);
  assert.deepEqual(await position(page), before);
});

test("an update that this release cannot read makes it load the next one, if there is one", async ({ app }) => {
  let socket, latest;
  const prepare = (context) =>
    context.routeWebSocket(/socket$/, (browser) => {
      socket = browser;
      withSnapshots(browser).onMessage((text) => {
        if (JSON.parse(text).update) latest = text;
        browser.send(text);
      });
    });
  const { page } = await openTable(app, "Dominican", { prepare, serviceWorkers: "block" });
  const sendUnknownStyle = () => socket.send(latest.replace('"dominican"', '"from-the-future"'));
  await page.evaluate(() => (window.isSamePage = true));
  await Promise.all([page.waitForEvent("requestfinished"), sendUnknownStyle()]);
  await page.getByLabel("Name of team 1").fill("Still here");
  assert.ok(await page.evaluate(() => window.isSamePage));

  const nextRelease = { contentType: "text/html", body: '<html data-worker="assets/next/worker-start.js"><h1>Next' };
  await page.route(app.server.url, (route) => route.fulfill(nextRelease));
  sendUnknownStyle();
  await page.getByRole("heading", { name: "Next" }).waitFor();
});

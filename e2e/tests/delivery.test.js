// How the app reaches a device: its size, offline, installed, as static files, and updated.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { useApp } from "../support/browser.js";
import { brisk, startStyle } from "../support/saves.js";
import { dominoes, scratchDirectory, serve } from "../support/server.js";
import { listen, serveFiles } from "../support/static-server.js";
import { playTurn, position, reach } from "../support/table.js";

const FIRST_LOAD_LIMIT = 500_000;

const app = useApp();

/** Waits until the service worker has cached a file whose address ends in `name`. */
async function untilCached(page, name) {
  await page.evaluate(async (ending) => {
    await navigator.serviceWorker.ready;
    for (;;) {
      const cache = await caches.open((await caches.keys()).at(-1));
      if ((await cache.keys()).some(({ url }) => url.endsWith(ending))) return;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }, name);
}

/** Passes requests on to `target` and notes each answer, the service worker's included. */
async function meter(target) {
  const answers = [];
  const proxy = createServer((incoming, outgoing) => {
    const onward = request(new URL(incoming.url, target), { headers: incoming.headers }, (reply) => {
      const { "content-length": bytes, "content-encoding": encoding } = reply.headers;
      answers.push({ path: incoming.url, bytes: Number(bytes), encoding });
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    onward.end();
  });
  return { answers, ...(await listen(proxy)) };
}

/** Opens the app at `address`, runs `approach`, and weighs all that was fetched by then. */
async function assertFirstLoadFits(t, { address, program, approach }) {
  const { answers, url, stop } = await meter(app.server.url);
  t.after(stop);
  const page = await app.open(t, { url: url + address, prepare: brisk() });
  await approach?.(page);
  await untilCached(page, `${program}_bg.wasm`);

  const total = answers.reduce((sum, { bytes }) => sum + bytes, 0);
  t.diagnostic(`first load of ${program}: ${total} bytes in ${answers.length} requests`);
  assert.ok(answers.some(({ path }) => path.endsWith(".wasm")));
  const uncompressed = answers.filter(({ encoding }) => encoding !== "gzip");
  assert.deepEqual(uncompressed, []);
  assert.ok(total <= FIRST_LOAD_LIMIT, `${total} bytes: ${JSON.stringify(answers)}`);
}

test("all that is fetched before the first move is compressed and within 500 KB", (t) => {
  const approach = async (page) => {
    await page.getByRole("button", { name: /^Play/ }).click();
    await reach(page, "turn");
  };
  return assertFirstLoadFits(t, { address: "", program: "solo", approach });
});

test("so is a first visit to the tables with friends", (t) =>
  assertFirstLoadFits(t, { address: "#/friends", program: "rooms" }));

test("once it has been played it can be installed, and plays with the server gone", async (t) => {
  const server = await serve();
  t.after(server.stop);
  const page = await app.open(t, { url: server.url, prepare: brisk() });
  await startStyle(page, "dominican", { level: "Hard" });
  await playTurn(page);
  await untilCached(page, "worker_bg.wasm");
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  const obstacles = installabilityErrors.map(({ errorId }) => errorId);
  assert.deepEqual(obstacles.filter((obstacle) => obstacle !== "in-incognito"), []);

  await server.stop();
  await devtools.send("Network.clearBrowserCache");
  await page.context().setOffline(true);
  await page.goto(server.url);
  await page.getByRole("link", { name: /^Continue/ }).click();
  await playTurn(page);
  await reach(page, "turn", "result");
  assert.equal(page.workers().length, 1);
});

/** Makes the exported app in `directory` look like another release, whose page says so. */
function release(directory) {
  const [old] = readdirSync(join(directory, "assets"));
  renameSync(join(directory, "assets", old), join(directory, "assets", "next"));
  for (const name of ["index.html", "service-worker.js", "manifest.webmanifest"]) {
    const path = join(directory, name);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(old, "next"));
  }
}

test("exported files play under a sub-path, and an update waits for the next visit", async (t) => {
  const root = scratchDirectory();
  const directory = join(root, "games", "mi dominó");
  dominoes(["export", directory]);
  const server = await serveFiles(root);
  t.after(server.stop);
  const page = await app.open(t, { url: `${server.url}games/mi dominó/`, prepare: brisk() });
  await startStyle(page, "dominican");
  await playTurn(page);
  await untilCached(page, "worker_bg.wasm");
  const isUpdated = () => page.evaluate(() => document.documentElement.dataset.worker.includes("next"));

  release(directory);
  await page.evaluate(async () => {
    const replaced = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  await playTurn(page);
  await reach(page, "turn");
  assert.equal(await isUpdated(), false);

  const before = await position(page);
  await page.reload();
  await reach(page, "turn");
  assert.equal(await isUpdated(), true);
  assert.deepEqual(await position(page), before);
});

// The Board under Vite's dev server, where StrictMode mounts it twice and the API is behind /api.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { createServer } from "vite";
import { address, click, phase, play, rack } from "./support/browser.js";
import { PAGE } from "./support/build-page.js";
import { test as base } from "./support/fixtures.js";
import { seats } from "./support/hub.js";

const test = base.extend({
  /** The address of Vite's server. It outlives the pages, as the hub does. */
  site: [
    async ({ hub }, provide, { parallelIndex }) => {
      const api = { target: hub.url, ws: true, rewrite: (path) => path.slice("/api".length) };
      const server = { host: "127.0.0.1", port: 0, proxy: { "/api": api } };
      const cacheDir = resolve(`node_modules/.vite-${parallelIndex}`);
      const vite = await (
        await createServer({ ...PAGE, server, cacheDir, logLevel: "silent" })
      ).listen();
      await provide(vite.resolvedUrls.local[0]);
      await vite.close();
    },
    { auto: true },
  ],
});

const PAIR = seats("person", "person");

/** Opens a new table of two people, from the seat that leads. */
async function openAsLeader(hub, site, newPage, options) {
  const { game } = await hub.get(await hub.create(PAIR));
  const page = await newPage(options);
  await page.goto(address(site, game.id, game.activePlayerId));
  await phase(page, "turn");
  return { page, game };
}

/** What a Board could disturb in its host's page, and the style of some elements of the host's. */
function hostState(page) {
  return page.evaluate(() => {
    const probes = ["button", "table", "h2", "svg"].map((tag) => document.createElement(tag));
    document.body.append(...probes);
    const styles = [document.documentElement, document.body, ...probes].map((element) => {
      const style = getComputedStyle(element);
      const unmeasured = [...style].filter((name) => !/size$|height$|width$|origin$/.test(name));
      return unmeasured.map((name) => `${name}: ${style.getPropertyValue(name)}`);
    });
    probes.forEach((probe) => probe.remove());
    return { title: document.title, state: history.state, styles };
  });
}

test("StrictMode leaves one Board, which sends a move once and leaves the host alone", async ({
  hub,
  site,
  newPage,
}) => {
  const { page, game } = await openAsLeader(hub, site, newPage);
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request));
  const entries = await page.evaluate(() => history.length);
  await play(page, game);
  assert.equal(await page.locator(".dm").count(), 1);
  const { activePlayerId: playerId, legalActions } = game;
  assert.deepEqual(
    posts.map((post) => post.postDataJSON()),
    [{ playerId, action: legalActions[0], expectedVersion: 0 }],
  );
  assert.equal(await page.evaluate(() => history.length), entries);

  const withBoard = await hostState(page);
  await page.goto(site);
  await page.getByText("Match the ends").waitFor();
  assert.deepEqual(withBoard, await hostState(page));
});

test("a reply that arrives after a later push is dropped", async ({ hub, site, newPage }) => {
  const { page, game } = await openAsLeader(hub, site, newPage);
  await page.route("**/actions*", async (route) => {
    const response = await route.fetch();
    await hub.act((await hub.get(game.id)).game);
    await page.locator('header[data-version="2"]').waitFor();
    await route.fulfill({ response });
  });
  await play(page, game);
  assert.equal(await page.locator("header[data-busy]").getAttribute("data-version"), "2");
});

test("a move that is lost is reported by the hub, and can be made again", async ({
  hub,
  site,
  newPage,
}) => {
  const { page, game } = await openAsLeader(hub, site, newPage, {
    expected: /Failed to load resource/,
  });
  await page.route("**/actions*", (route) => route.abort(), { times: 1 });
  await click(page, game);
  await page.getByTestId("hub-error").waitFor();
  await play(page, game);
  assert.equal((await hub.get(game.id)).game.version, 1);
});

test("a rematch starts afresh in the same Board, in the same style", async ({
  hub,
  site,
  newPage,
}) => {
  const players = seats("person", "easy", "easy", "easy");
  const id = await hub.create(players, { style: "cuban" });
  await hub.play(id);
  const page = await newPage({ settings: null });
  await page.goto(address(site, id, "p1"));
  const link = await page.getByRole("link", { name: /^Download/ }).getAttribute("href");
  assert.equal(link, `/api/games/${id}/dominoes/record`);

  const announced = page.locator('.dm-banner[data-kind="opening"]', { hasText: "Cuban" });
  const [reply] = await Promise.all([
    page.waitForResponse("**/rematch"),
    announced.waitFor(),
    page.getByTestId("rematch").click(),
  ]);
  const { game } = await hub.get((await reply.json()).rematch.newGameId, "p1");
  await phase(page, "turn");
  assert.deepEqual(await rack(page), game.players[0].hand);
  assert.equal(await page.getByTestId("results").count(), 0);
  await play(page, game);
});

test("leaving stops the Board", async ({ hub, site, newPage }) => {
  const id = await hub.create(seats("person", "easy"), { target: "100" });
  await hub.play(id);
  const page = await newPage({ settings: '{"music":true}' });
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      static made = [];
      index = AudioContext.made.push(this);
    };
  });
  await page.goto(address(site, id, ""));
  await page.getByRole("button", { name: "See the table" }).click();
  await page.waitForFunction(() => AudioContext.made.some(({ state }) => state === "running"));
  await page.getByTestId("new-game-end").click();
  await page.waitForFunction(() => AudioContext.made.every(({ state }) => state !== "running"));
  assert.equal(await page.locator(".dm, body style").count(), 0);
});

// The Board in a production build of the stand-in's page, served by the bundled backend.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { build } from "vite";
import { PAGE, address, launch, newPage, phase, play, rack } from "./support/browser.js";
import { seats, startHub } from "./support/hub.js";

const SITE = resolve("site");
await build({ ...PAGE, build: { outDir: SITE, emptyOutDir: true } });
const [hub, browser] = await Promise.all([startHub({ SITE }), launch()]);
after(() => Promise.all([hub.stop(), browser.close()]));

const WITH_BOTS = seats("person", "normal", "easy", "hard");
const PEOPLE = seats("person", "person", "person", "person");

async function open(t, id, viewer, options) {
  const page = await newPage(t, browser, options);
  await page.goto(address(hub.url, id, viewer));
  return page;
}

async function ownView(id, seat = "p1") {
  return (await hub.get(id, seat)).game;
}

test("a hand is played against three bots, through to its result", async (t) => {
  const id = await hub.create(WITH_BOTS);
  const page = await open(t, id, "p1");
  while ((await phase(page, "turn", "result")) === "turn") {
    const view = await ownView(id);
    if (view.handNumber > 0) break;
    await play(page, view);
  }
  const { results, players } = await ownView(id);
  const sheet = await page.getByRole("dialog").innerText();
  for (const score of results[0].scores) assert.match(sheet, new RegExp(`\\b${score}\\b`));
  await page.getByRole("button", { name: "Next hand" }).click();
  await phase(page, "turn");
  assert.deepEqual(await rack(page), players[0].hand);
});

test("a burst of bots' moves is played out one at a time", async (t) => {
  const id = await hub.create(WITH_BOTS, { style: "dominican" });
  const page = await open(t, id, "p1", { settings: null });
  await phase(page, "turn");
  await page.locator(".dm").evaluate((board) => {
    window.drawn = [];
    const note = () => window.drawn.push(Number(board.dataset.seq));
    new MutationObserver(note).observe(board, { attributeFilter: ["data-seq"] });
  });
  const view = await ownView(id);
  await play(page, view);
  await page.locator(`.dm[data-seq="${view.version + 4}"]`).waitFor();
  const expected = [1, 2, 3, 4].map((step) => view.version + step);
  assert.deepEqual(await page.evaluate(() => window.drawn), expected);
});

test("in hotseat the rack is covered until its owner asks for it", async (t) => {
  const id = await hub.create(seats("person", "easy", "person", "easy"), { style: "dominican" });
  const page = await open(t, id, undefined);
  const holders = new Set();
  for (let turn = 0; turn < 3; turn++) {
    await phase(page, "hand-over");
    const { game } = await hub.get(id);
    const { name, hand } = game.players[game.activePlayerIndex];
    await page.getByText(`Pass the table to ${name}`).first().waitFor();
    const html = await page.locator(".dm-table").innerHTML();
    assert.deepEqual(
      hand.filter((tile) => html.includes(`"${tile}"`)),
      [],
    );
    await page.getByRole("button", { name: "Show my tiles" }).click();
    await phase(page, "turn");
    assert.deepEqual(await rack(page), hand);
    holders.add(name);
    await play(page, game);
  }
  assert.deepEqual([...holders].sort(), ["North", "South"]);
});

test("one person in hotseat keeps their rack in sight while the bots play", async (t) => {
  const id = await hub.create(WITH_BOTS, { style: "dominican" });
  const page = await open(t, id, undefined);
  await phase(page, "turn");
  const tiles = await page.locator(".dm-hand").elementHandle();
  for (let turn = 0; turn < 2; turn++) await play(page, await ownView(id));
  await phase(page, "turn");
  assert.ok(await tiles.evaluate((element) => element.isConnected));
});

test("a spectator follows the play and has no tiles", async (t) => {
  const id = await hub.create(WITH_BOTS, { style: "dominican" });
  const page = await open(t, id, "");
  await phase(page, "waiting");
  const { line, version } = await hub.play(id, { done: (view) => view.version >= 8 });
  await page.locator(`.dm[data-phase="waiting"][data-seq="${version}"]`).waitFor();
  assert.equal(await page.locator(".dm-laid").count(), 1 + line.left.length + line.right.length);
  assert.deepEqual(await rack(page), []);
});

/**
 * Starts a lobby of four people as `viewer`, until one is led by another seat. The socket stays
 * silent, and the Board's own request waits for `answer`.
 */
async function startLobby(t, viewer) {
  const page = await newPage(t, browser);
  await page.routeWebSocket("**/stream*", () => {});
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route("**/games/*?viewer=*", (route) => answered.then(() => route.continue()));
  let reply;
  do {
    const lobby = await hub.lobby(PEOPLE, { style: "dominican" });
    await page.goto(`${hub.url}?lobby=${lobby}&viewer=${viewer}`);
    const started = page.waitForResponse("**/start");
    await page.getByRole("button", { name: "Start" }).click();
    reply = await (await started).json();
  } while (reply.activePlayerId === viewer);
  await phase(page, "waiting");
  assert.deepEqual(reply.game.viewerIds, [reply.activePlayerId]);
  return { page, game: reply.game, answer };
}

test("whoever starts a lobby is never shown the leader's hand, and gets their own", async (t) => {
  const { page, game, answer } = await startLobby(t, "p1");
  assert.equal(await page.locator(".dm-face").count(), 0);
  answer();
  await page.locator(".dm-held").first().waitFor();
  assert.deepEqual(await rack(page), (await ownView(game.id)).players[0].hand);
  assert.equal(await page.locator(".dm-face").count(), 7);
});

test("a spectator who starts a lobby is shown no hand, and asks as a spectator", async (t) => {
  const { page, game, answer } = await startLobby(t, "");
  assert.equal(await page.locator(".dm-face").count(), 0);
  await Promise.all([page.waitForResponse(`**/games/${game.id}?viewer=`), answer()]);
  await page.locator('header[data-busy="false"]').waitFor();
  assert.equal(await page.locator(".dm-face").count(), 0);
});

test("all 64 digits of the commitment can be copied before the first move", async (t) => {
  const { game } = await hub.get(await hub.create(PEOPLE), "p1");
  const page = await open(t, game.id, "p1");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByText("Fair play", { exact: true }).click();
  assert.match(game.commitment, /^[0-9a-f]{64}$/);
  assert.equal(await page.getByTestId("dominoes-commitment").innerText(), game.commitment);
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), game.commitment);

  // As on plain HTTP.
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByText("Selected:").waitFor();
  assert.equal(await page.evaluate(() => getSelection().toString()), game.commitment);
});

test("a commitment that changes in its last digit is reported, and the first is kept", async (t) => {
  const payload = await hub.get(await hub.create(PEOPLE), "p1");
  const { id, commitment } = payload.game;
  const page = await newPage(t, browser);
  let connected;
  const socket = new Promise((resolve) => (connected = resolve));
  await page.routeWebSocket("**/stream*", connected);
  await page.goto(address(hub.url, id, "p1"));
  await phase(page, "turn", "waiting");
  payload.game.commitment = commitment.slice(0, -1) + (commitment.endsWith("0") ? "1" : "0");
  (await socket).send(JSON.stringify({ type: "state", ...payload }));
  await page.getByRole("alert").getByText("changed this match’s commitment").waitFor();
  assert.equal(await page.getByTestId("dominoes-commitment").textContent(), commitment);
});

test("settings are kept, and the table's rules are written out", async (t) => {
  const id = await hub.create(WITH_BOTS, { target: "150" });
  const page = await open(t, id, "p1", { settings: null });
  await page.getByText("This table’s rules").click();
  await page.locator("details p", { hasText: "150" }).first().waitFor();
  await page.getByText("Table settings").click();
  await page.getByLabel("Language").selectOption("Español");
  await page.getByLabel("Coloured pips").check();
  await page.reload();
  await page.locator('.dm[lang="es"][data-coloured="true"]').waitFor();
});

test("a download that fails is explained, and can be tried again", async (t) => {
  const page = await newPage(t, browser, { expected: /Failed to load resource/ });
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await page.goto(address(hub.url, await hub.create(WITH_BOTS), "p1"));
  await page.getByRole("alert").getByRole("button", { name: "Try again" }).click();
  await phase(page, "turn");
});

test("a view that cannot be read is explained, and the hub's page stays", async (t) => {
  const id = await hub.create(WITH_BOTS);
  const payload = await hub.get(id, "p1");
  payload.game.rules.style = "from-a-later-release";
  const page = await newPage(t, browser, { expected: /from-a-later-release/ });
  await page.route(`**/games/${id}?*`, (route) => route.fulfill({ json: payload }));
  await page.routeWebSocket("**/stream*", () => {});
  await page.goto(address(hub.url, id, "p1"));
  await page.getByRole("alert").getByText("from-a-later-release").waitFor();
  assert.equal(await page.getByRole("heading").innerText(), "Dominoes");
});

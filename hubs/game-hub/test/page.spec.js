// The Board in a production build of the stand-in's page, served by the bundled backend.
import assert from "node:assert/strict";
import { applyAction, createGame, legalActions } from "game-hub-dominoes/engine";
import { address, phase, play, rack } from "./support/browser.js";
import { test } from "./support/fixtures.js";
import { seats } from "./support/hub.js";
import { seeded } from "./support/seeded.js";

const WITH_BOTS = seats("person", "normal", "easy", "hard");
const PEOPLE = seats("person", "person", "person", "person");

async function ownView(hub, id, seat = "p1") {
  return (await hub.get(id, seat)).game;
}

/** The view of p1, the only person, once the bots have moved. */
async function viewOnTurn(hub, id) {
  await hub.play(id, { done: (view) => view.activePlayerId === "p1" });
  return ownView(hub, id);
}

/** A Cuban match in which p2 can answer the first of p1's leads. */
function ledByP1(id) {
  for (let seed = 0; ; seed++) {
    const newGame = { id, players: PEOPLE, rng: seeded(seed), options: { style: "cuban" } };
    const state = createGame(newGame, { reproducible: true });
    const [lead] = legalActions(state, "p1");
    if (lead && legalActions(applyAction(state, "p1", lead), "p2")[0].tile) return state;
  }
}

test("a hand is played against three bots, through to its result", async ({ hub, open }) => {
  const id = await hub.create(WITH_BOTS);
  const page = await open(id, "p1");
  while ((await phase(page, "turn", "result")) === "turn") {
    const view = await viewOnTurn(hub, id);
    if (view.handNumber > 0) break;
    await play(page, view);
  }
  const { results, players } = await ownView(hub, id);
  const sheet = await page.getByRole("dialog").innerText();
  for (const score of results[0].scores) assert.match(sheet, new RegExp(`\\b${score}\\b`));
  await page.getByRole("button", { name: "Next hand" }).click();
  await phase(page, "turn");
  assert.deepEqual(await rack(page), players[0].hand);
});

test("a burst of bots' moves is played out one at a time", async ({ hub, open }) => {
  const id = await hub.create(WITH_BOTS, { style: "dominican" });
  const page = await open(id, "p1", { settings: null });
  await phase(page, "turn");
  await page.locator(".dm").evaluate((board) => {
    window.drawn = [];
    const note = () => window.drawn.push(Number(board.dataset.seq));
    new MutationObserver(note).observe(board, { attributeFilter: ["data-seq"] });
  });
  const view = await ownView(hub, id);
  await play(page, view);
  await page.locator(`.dm[data-seq="${view.version + 4}"]`).waitFor();
  const expected = [1, 2, 3, 4].map((step) => view.version + step);
  assert.deepEqual(await page.evaluate(() => window.drawn), expected);
});

test("in hotseat the rack is covered until its owner asks for it", async ({ hub, open }) => {
  const id = await hub.create(seats("person", "easy", "person", "hard"), { style: "dominican" });
  const page = await open(id, undefined);
  const holders = new Set();
  for (let turn = 0; turn < 3; turn++) {
    await phase(page, "hand-over");
    const { game } = await hub.get(id);
    const { name, hand } = game.players[game.activePlayerIndex];
    await page.getByText(`Pass the phone to ${name}`).first().waitFor();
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

test("one person in hotseat keeps their rack in sight while the bots play", async ({
  hub,
  open,
}) => {
  const id = await hub.create(WITH_BOTS, { style: "dominican" });
  const page = await open(id, undefined);
  await phase(page, "turn");
  const tiles = await page.locator(".dm-hand").elementHandle();
  for (let turn = 0; turn < 2; turn++) await play(page, await viewOnTurn(hub, id));
  await phase(page, "turn");
  assert.ok(await tiles.evaluate((element) => element.isConnected));
});

for (const players of [
  seats("person", "master", "master", "master"),
  seats("person", "master", "person", "master"),
]) {
  const people = players.filter(({ bot }) => !bot).length;
  test(`in hotseat for ${people}, a move is drawn while the next bot is thinking`, async ({
    hub,
    open,
  }) => {
    const id = `thinking-${people}`;
    hub.store(id, ledByP1(id), players);
    const page = await open(id, undefined);
    if (people > 1) await page.getByRole("button", { name: "Show my tiles" }).click();
    const view = await ownView(hub, id);
    // The bots of an abandoned table stop, so the next one thinks for as long as this test looks.
    await page.route("**/actions*", async (route) => {
      const response = await route.fetch();
      await hub.ok(`/games/${id}/abandon`, {});
      await route.fulfill({ response });
    });
    await play(page, view);
    await page.locator(".dm-laid").first().waitFor();
    assert.equal((await rack(page)).length, people > 1 ? 0 : 9);
  });
}

test("a spectator follows the play and has no tiles", async ({ hub, open }) => {
  const id = await hub.create(WITH_BOTS, { style: "dominican" });
  const page = await open(id, "");
  await phase(page, "waiting");
  const done = (view) => view.version >= 8 && view.activePlayerId === "p1";
  const { line, version } = await hub.play(id, { done });
  await page.locator(`.dm[data-phase="waiting"][data-seq="${version}"]`).waitFor();
  assert.equal(await page.locator(".dm-laid").count(), 1 + line.left.length + line.right.length);
  assert.deepEqual(await rack(page), []);
});

/**
 * Starts a lobby of four people as `viewer`, until one is led by another seat. The socket stays
 * silent, and the Board's own request waits for `answer`.
 */
async function startLobby(hub, newPage, viewer) {
  const page = await newPage();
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

test("whoever starts a lobby is never shown the leader's hand, and gets their own", async ({
  hub,
  newPage,
}) => {
  const { page, game, answer } = await startLobby(hub, newPage, "p1");
  assert.equal(await page.locator(".dm-face").count(), 0);
  answer();
  await page.locator(".dm-held").first().waitFor();
  assert.deepEqual(await rack(page), (await ownView(hub, game.id)).players[0].hand);
  assert.equal(await page.locator(".dm-face").count(), 7);
});

test("a spectator who starts a lobby is shown no hand, and asks as a spectator", async ({
  hub,
  newPage,
}) => {
  const { page, game, answer } = await startLobby(hub, newPage, "");
  assert.equal(await page.locator(".dm-face").count(), 0);
  await Promise.all([page.waitForResponse(`**/games/${game.id}?viewer=`), answer()]);
  await page.locator('header[data-busy="false"]').waitFor();
  assert.equal(await page.locator(".dm-face").count(), 0);
});

test("settings are kept, and the table's rules are written out", async ({ hub, open }) => {
  const id = await hub.create(WITH_BOTS, { target: "150" });
  const page = await open(id, "p1", { settings: null });
  await page.getByText("This table’s rules").click();
  await page.locator("details p", { hasText: "150" }).first().waitFor();
  await page.getByText("Table settings").click();
  await page.getByLabel("Language").selectOption("Español");
  await page.getByLabel("Puntos de colores").check();
  await page.reload();
  await page.locator('.dm[lang="es"][data-coloured="true"]').waitFor();
  assert.deepEqual(await page.locator("summary").allInnerTexts(), [
    "Juego limpio",
    "Las reglas de esta mesa",
    "Ajustes de la mesa",
  ]);
  assert.equal(await page.getByTestId("dominoes-status").innerText(), "Cincos (All Fives)");
});

test("a download that fails is explained, and can be tried again", async ({ hub, newPage }) => {
  const page = await newPage({ expected: /Failed to load resource/ });
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await page.goto(address(hub.url, await hub.create(WITH_BOTS), "p1"));
  await page.getByRole("alert").getByRole("button", { name: "Try again" }).click();
  await phase(page, "turn");
});

test("a view that cannot be read is explained, and the hub's page stays", async ({
  hub,
  newPage,
}) => {
  const id = await hub.create(WITH_BOTS);
  const payload = await hub.get(id, "p1");
  payload.game.rules.style = "from-a-later-release";
  const page = await newPage({ expected: /from-a-later-release/ });
  await page.route(`**/games/${id}?*`, (route) => route.fulfill({ json: payload }));
  await page.routeWebSocket("**/stream*", () => {});
  await page.goto(address(hub.url, id, "p1"));
  await page.getByRole("alert").getByText("from-a-later-release").waitFor();
  assert.equal(await page.getByRole("heading").innerText(), "Dominoes");
});

test("a state that the hub cannot read is explained", async ({ hub, open }) => {
  hub.store("damaged", { id: "damaged" }, PEOPLE);
  const page = await open("damaged", "p1");
  await page.getByRole("alert").getByText("cannot be opened").waitFor();
  assert.equal(await page.getByRole("heading").innerText(), "Dominoes");
});

test("a style that had to fit its table says so, and no other does", async ({ hub, open }) => {
  const three = await hub.create(PEOPLE.slice(1), { style: "cuban", set: "double-six" });
  const page = await open(three, "p1");
  assert.equal(
    await page.getByRole("note").innerText(),
    "Cuban double-nine is played in pairs. With 3 players, each plays alone. Each player gets 9 tiles, so that the set goes round.",
  );
  const picked = await hub.create(PEOPLE, { style: "cuban", teams: "alone", tiles: "9" });
  await page.goto(address(hub.url, picked, "p1"));
  await phase(page, "turn", "waiting");
  assert.equal(await page.getByRole("note").count(), 0);
});

test("a seat and its score have the colour that was picked in the lobby", async ({ hub, open }) => {
  const lobby = await hub.lobby([{ name: "North", color: "green" }, { name: "South" }]);
  const page = await open((await hub.ok(`/lobbies/${lobby}/start`, {})).game.id, "p2");
  const colour = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], property);
  assert.equal(
    await colour('[data-seat="p1"] .dm-avatar', "backgroundColor"),
    "rgb(165, 224, 138)",
  );
  assert.equal(await colour('[data-side="1"] .dm-side', "color"), "rgb(168, 36, 24)");
  assert.equal(await colour('[data-side="0"] .dm-side', "color"), "rgb(37, 100, 31)");
});

/** Whether the whole element is on the screen, below the hub's header. */
function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= document.querySelector("header").offsetHeight && bottom <= innerHeight;
}

/** Looks and presses in one step, because a Board that is two hands behind drops its result. */
function dismissResultsUntilOver() {
  document.querySelector('.dm[data-phase="result"] .dm-sheet [data-primary]')?.click();
  return document.querySelector('.dm[data-phase="over"]') !== null;
}

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
]) {
  test(`at ${width}x${height} the whole rack is in sight, and then so is Rematch`, async ({
    hub,
    newPage,
  }) => {
    const id = await hub.create(seats("person", "easy", "easy", "easy"), { style: "cuban" });
    const page = await newPage();
    await page.setViewportSize({ width, height });
    await page.goto(address(hub.url, id, "p1"));
    await phase(page, "turn");
    for (const tile of await page.locator(".dm-held").all()) {
      assert.ok(await tile.evaluate(isInSight));
    }

    await page.evaluate(() => scrollTo(0, 200));
    await hub.play(id);
    await page.waitForFunction(dismissResultsUntilOver);
    await page.waitForFunction(isInSight, await page.getByTestId("rematch").elementHandle());
  });
}

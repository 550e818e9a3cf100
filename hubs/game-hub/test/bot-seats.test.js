// Nobody sees a bot's hand or acts for it, from the first request after a restart.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { createGame, legalActions, viewFor } from "game-hub-dominoes/engine";
import { createModule } from "game-hub-dominoes/module";
import { seats, startHub } from "./support/hub.js";
import { seeded } from "./support/seeded.js";

function deal(id) {
  const players = seats("person", "person", "person", "person");
  const newGame = { id, players, rng: seeded(1), options: { style: "dominican" } };
  return createGame(newGame, { reproducible: true });
}

// In each of these games the hub stopped on the turn of its one bot.
const STATE = deal("table");
const BOT = STATE.activePlayerId;
const PEOPLE = STATE.players.map(({ id }) => id).filter((id) => id !== BOT);
const SEATS = seats(...STATE.players.map(({ id }) => (id === BOT ? "easy" : "person")));
const hub = await startHub();
for (const id of ["acted", "streamed", "abandoned"]) {
  hub.store(id, deal(id), SEATS, { abandoned: id === "abandoned" });
}
after(() => hub.stop());

/** A module that the hub has booted, and has not ticked. */
function booted(listForGame) {
  const module = createModule();
  module.createBotDriver({ botSeats: { listForGame } });
  return module;
}

test("after a restart on a bot's turn, a request with no viewer gets a spectator's view", async () => {
  const { game } = await hub.get("abandoned");
  assert.deepEqual(game, viewFor(deal("abandoned"), null));
  const [frame] = await hub.frames("abandoned", undefined, 1);
  assert.deepEqual(frame.game, game);
});

test("a socket that names a bot's seat gets none of it, even in the stale snapshot", async () => {
  const frames = await hub.frames("streamed", "p1,p2,p3,p4", 2);
  assert.deepEqual(
    frames.map(({ game }) => [game.version, game.viewerIds]),
    [1, 0].map((version) => [version, PEOPLE]),
  );
  assert.deepEqual(frames[1].game, viewFor(deal("streamed"), PEOPLE));
});

test("no request acts for a bot, and the refusal is the same for every move", async () => {
  const held = viewFor(STATE, BOT).players[STATE.activePlayerIndex].hand;
  const others = viewFor(STATE, PEOPLE).players.flatMap(({ hand }) => hand ?? []);
  const plays = [held[0], others[0]].map((tile) => ({ type: "play", tile }));
  const error = { code: "BOT_SEAT", message: "a bot plays that seat" };
  for (const action of [...legalActions(STATE, BOT), ...plays, { type: "pass" }]) {
    const reply = await hub.request("/games/acted/actions", { playerId: BOT, action });
    assert.deepEqual(reply, { status: 409, body: { error } });
  }
});

test("a bot's seat has no legal actions, and the hub is asked afresh each time", () => {
  const bots = [];
  const module = booted(() => bots);
  assert.deepEqual(module.legalActions(STATE, BOT), legalActions(STATE, BOT));
  bots.push(BOT);
  assert.deepEqual(module.legalActions(STATE, BOT), []);
  for (const viewer of [BOT, [BOT]]) {
    assert.deepEqual(module.viewFor(STATE, viewer), viewFor(STATE, null));
  }
});

test("on a bot's turn, hotseat shows the hand of the only person, and no other viewer gains it", () => {
  const [person, ...others] = PEOPLE;
  const module = booted(() => [BOT, ...others]);
  assert.deepEqual(module.viewFor(STATE, BOT), viewFor(STATE, person));
  for (const viewer of [[BOT], [], null, others[0]]) {
    assert.deepEqual(module.viewFor(STATE, viewer), viewFor(STATE, null));
  }
});

test("if the hub cannot say which seats are bots, no hand is shown and no move made", (t) => {
  const logged = t.mock.method(console, "error", () => {});
  const module = booted(() => assert.fail("the database is closed"));
  assert.deepEqual(module.viewFor(STATE, BOT), viewFor(STATE, null));
  assert.match(logged.mock.calls[0].arguments[0], /bots of game table are unknown/);
  const [lead] = legalActions(STATE, BOT);
  assert.throws(() => module.applyAction(STATE, BOT, lead), /the database is closed/);
});

// `./engine` and `./bot`, with no hub and no module.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decide } from "game-hub-dominoes/bot";
import * as engine from "game-hub-dominoes/engine";
import { seeded } from "./support/seeded.js";

const { GameError, applyAction, createGame, legalActions, reveal, viewFor } = engine;

function start(options) {
  const players = ["North", "East", "South", "West"].map((name) => ({ name }));
  return createGame({ id: "table", players, rng: seeded(1), options }, { reproducible: true });
}

test("the engine and the bots play a match without the module", () => {
  const levels = { p1: "hard", p2: "easy", p3: "normal", p4: "master" };
  let state = start({ style: "dominican", target: "100" });
  while (state.status === "active") {
    const seat = state.activePlayerId;
    const action = decide(viewFor(state, seat), seat, { difficulty: levels[seat] });
    assert.ok(legalActions(state, seat).map(JSON.stringify).includes(JSON.stringify(action)));
    state = applyAction(state, seat, action);
  }
  const { winnerIds, scores, commitment } = viewFor(state, null);
  assert.deepEqual(winnerIds, scores[0] > scores[1] ? ["p1", "p3"] : ["p2", "p4"]);
  assert.ok(Math.max(...scores) >= 100);
  assert.equal(reveal(state).proof.commitment, commitment);
});

test("the engine has the constants that the hub's games export", () => {
  assert.deepEqual([engine.MIN_PLAYERS, engine.MAX_PLAYERS], [2, 4]);
  assert.equal(new Set(engine.SEAT_COLORS).size, 4);
});

test("a refusal is a GameError, and an action leaves its input alone", () => {
  const state = start();
  const before = structuredClone(state);
  const seat = state.activePlayerId;
  assert.throws(() => applyAction(state, seat, { type: "pass" }), GameError);
  assert.throws(() => reveal(state), { name: "GameError", code: "GAME_NOT_OVER" });
  assert.equal(applyAction(state, seat, legalActions(state, seat)[0]).version, 1);
  assert.deepEqual(state, before);
});

test("a bot needs its own view on its own turn", () => {
  const state = start();
  const [seat, other] = [0, 1].map((step) => `p${((state.activePlayerIndex + step) % 4) + 1}`);
  const own = viewFor(state, seat);
  assert.deepEqual(decide(own, seat), legalActions(state, seat)[0]);
  assert.throws(() => decide(own, other), { code: "NOT_YOUR_TURN" });
  assert.throws(() => decide(viewFor(state, other), seat), { code: "NOT_YOUR_TURN" });
  assert.throws(() => decide(own, seat, { difficulty: "wise" }), { code: "INVALID_DIFFICULTY" });
  assert.throws(() => decide(state, seat), { code: "BAD_VIEW" });
});

/** Asserts a 400 whose message holds `named`. */
function assertRefused(attempt, named) {
  assert.throws(attempt, (error) => {
    assert.ok(error instanceof GameError && error.message.includes(named), `${named}: ${error}`);
    return error.status === 400;
  });
}

test("a mistake in a new game is refused by name", () => {
  const table = { id: "table", players: [{ name: "North" }, { name: "South" }] };
  const mistakes = [
    [{ style: "cuban" }, "`style`"],
    [{ option: { style: "cuban" } }, "`option`"],
    [{ seed: 7 }, "`seed`"],
    [{ reproducible: true }, "`reproducible`"],
    [{ id: undefined }, "`id`"],
    [{ players: 2 }, "`players`"],
    [{ players: ["North", "South"] }, "`players[0]`"],
    [{ players: [{ name: "North" }, {}] }, "`players[1].name`"],
    [{ players: [{ name: "North" }, { name: "South", bot: true }] }, "`bot`"],
    [{ options: new Map([["style", "cuban"]]) }, "`options`"],
    [{ options: { style: undefined } }, "`style`"],
    [{ options: { traget: "100" } }, "traget"],
    [{ rng: 7 }, "`rng`"],
    [{ rng: () => 7 }, "`rng`"],
  ];
  for (const [mistake, named] of mistakes)
    assertRefused(() => createGame({ ...table, ...mistake }), named);
  assertRefused(() => createGame(), "the new game");
  assertRefused(() => createGame(table, { style: "cuban" }), "`style`");
  assertRefused(() => createGame(table, { reproducible: "false" }), "`reproducible`");
});

test("a mistake in a bot's options is refused by name", () => {
  const state = start();
  const seat = state.activePlayerId;
  const view = viewFor(state, seat);
  const mistakes = [
    [{ level: "hard" }, "`level`"],
    ["hard", "must be an object"],
    ...["Hard", 3, null].map((difficulty) => [{ difficulty }, "`difficulty`"]),
    ...["7", 0.5, -1, 2 ** 32, NaN, 7n, null].map((seed) => [{ seed }, "`seed`"]),
  ];
  for (const [options, named] of mistakes) assertRefused(() => decide(view, seat, options), named);
  assertRefused(() => decide(null, seat), "the view");
  assert.deepEqual(decide(view, seat, { seed: 2 ** 32 - 1 }), view.legalActions[0]);
});

test("a mistake in an action is refused by name", () => {
  const state = start();
  const [lead] = legalActions(state, state.activePlayerId);
  assertRefused(() => applyAction(state, state.activePlayerId, { ...lead, amr: "L" }), "`amr`");
});

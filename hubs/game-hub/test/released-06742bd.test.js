// What the user docs of 06742bd show of this package. Never edit it to make it pass.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decide } from "game-hub-dominoes/bot";
import { applyAction, createGame, viewFor } from "game-hub-dominoes/engine";

test("its README's example plays a whole match", () => {
  const players = [{ name: "North" }, { name: "South" }];
  let state = createGame({ id: "table-1", players, options: { style: "dominican-1v1" } });
  while (state.activePlayerId) {
    const seat = state.activePlayerId;
    state = applyAction(state, seat, decide(viewFor(state, seat), seat));
  }
  assert.ok(Math.max(...viewFor(state, null).scores) >= 200);
});

test("every export and option that its docs name is there", async () => {
  const names = {
    module: "default createModule",
    client: "default dominoesClient",
    engine:
      "createGame applyAction legalActions viewFor reveal GameError MIN_PLAYERS MAX_PLAYERS SEAT_COLORS",
    bot: "decide",
  };
  for (const [path, exported] of Object.entries(names)) {
    const found = await import(`game-hub-dominoes/${path}`);
    for (const name of exported.split(" ")) assert.ok(found[name], `${path}: ${name}`);
  }
  const { createModule } = await import("game-hub-dominoes/module");
  const table = { id: "table-1", players: [{ name: "North" }, { name: "South" }], rng: () => 0.5 };
  const state = createGame(table, { reproducible: true });
  assert.deepEqual(createModule({ reproducible: true }).createGame(table), state);
  assert.equal(state.version, 0);
  assert.ok(state.match);
  const seat = state.activePlayerId;
  assert.equal(decide(viewFor(state, seat), seat, { difficulty: "hard", seed: 1 }).type, "play");
});

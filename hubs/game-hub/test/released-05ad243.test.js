// What the user docs of 05ad243 show of this package, with CHANGELOG.md's upgrade steps applied.
// Never edit it to make it pass.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decide, review } from "game-hub-dominoes/bot";
import { applyAction, createGame, reveal, verify, viewFor } from "game-hub-dominoes/engine";
import dominoes, { createModule } from "game-hub-dominoes/module";

const players = [{ name: "North" }, { name: "South" }];

function playOut(first) {
  let state = first;
  while (state.activePlayerId) {
    const seat = state.activePlayerId;
    state = applyAction(state, seat, decide(viewFor(state, seat), seat));
  }
  return state;
}

test("its README's example plays a whole match", () => {
  const state = playOut(
    createGame({ id: "table-1", players, options: { style: "dominican-1v1" } }),
  );
  assert.ok(Math.max(...viewFor(state, null).scores) >= 200);
});

test("every export that its docs name is there", async () => {
  const names = {
    module: "default createModule",
    client: "default dominoesClient",
    engine:
      "createGame applyAction legalActions viewFor reveal verify GameError MIN_PLAYERS MAX_PLAYERS SEAT_COLORS",
    bot: "decide review",
  };
  for (const [path, exported] of Object.entries(names)) {
    const found = await import(`game-hub-dominoes/${path}`);
    for (const name of exported.split(" ")) assert.ok(found[name], `${path}: ${name}`);
  }
});

test("createModule chooses the default style and the form's options", () => {
  const { tableOptions } = createModule({
    defaultStyle: "dominican",
    tableOptions: ["style", "target"],
  });
  assert.deepEqual(
    tableOptions.map((option) => [option.id, option.default]),
    [
      ["style", "dominican"],
      ["target", "style"],
    ],
  );
  assert.equal(dominoes.tableOptions[0].default, "all-fives");
  assert.deepEqual(dominoes.botDifficulties, ["easy", "normal", "hard", "master"]);
});

test("a reproducible match is stored as its docs say, and a bot takes a level and a seed", () => {
  const table = { id: "table-1", players, rng: () => 0.5 };
  const state = createGame(table, { reproducible: true });
  assert.deepEqual(createModule({ reproducible: true }).createGame(table), state);
  assert.equal(state.version, 0);
  assert.ok(state.match);
  const seat = state.activePlayerId;
  assert.equal(decide(viewFor(state, seat), seat, { difficulty: "hard", seed: 1 }).type, "play");
});

test("a style that does not fit is refused by the engine, and the module plays its nearest", () => {
  const table = { id: "table-1", players, options: { style: "cuban" } };
  assert.throws(() => createGame(table), { name: "GameError", status: 400 });
  assert.equal(dominoes.viewFor(dominoes.createGame(table), null).rules.settings.teams, "alone");
  assert.throws(() => createGame({ id: "table-1", players, style: "cuban" }), /`style`/);
});

test("a record is verified and reviewed, as an object or as text", () => {
  const options = { style: "block", "hand-value": "one", target: "1" };
  const first = createGame(
    { id: "table-1", players, options, rng: () => 0.5 },
    { reproducible: true },
  );
  const { commitment } = viewFor(first, null);
  const { proof, record } = reveal(playOut(first));
  assert.equal(proof.commitment, commitment);
  assert.equal(verify(record, { commitment }).verified, true);
  assert.throws(() => verify(record, { commitment: "0".repeat(64) }), { code: "NOT_VERIFIED" });
  assert.equal(review(JSON.stringify(record), { seed: 1 }).hands.length, record.hands.length);
});

test("a state that cannot be read has the view and the error that its docs give", (t) => {
  t.mock.method(console, "error", () => {});
  const damaged = { ...createGame({ id: "table-1", players }), match: {} };
  const view = { id: "table-1", version: 0, status: "unreadable" };
  assert.deepEqual(dominoes.viewFor(damaged, "p1"), view);
  const act = () => dominoes.applyAction(damaged, "p1", { type: "pass" });
  assert.throws(act, { code: "BAD_STATE", status: 500 });
});

// `./module` called as the hub calls it, with what the hub lets through.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createGame } from "game-hub-dominoes/engine";
import dominoes, { createModule } from "game-hub-dominoes/module";
import { seeded } from "./support/seeded.js";

const LONE_SURROGATE = "\ud83d";

function start(changes, module = dominoes) {
  const players = [{ name: "North" }, { name: "South" }];
  return module.createGame({ id: "table", players, rng: seeded(1), options: {}, ...changes });
}

function commitment(changes, module) {
  return dominoes.viewFor(start(changes, module), null).commitment;
}

function refusal(attempt) {
  try {
    attempt();
  } catch (error) {
    const { status, code } = dominoes.mapError(error) ?? assert.fail(error);
    return `${status} ${code}`;
  }
  assert.fail("it was not refused");
}

test("the default options seat two to four, and no other number", () => {
  const options = Object.fromEntries(dominoes.tableOptions.map((spec) => [spec.id, spec.default]));
  for (let count = 0; count <= 8; count++) {
    const players = Array.from({ length: count }, (_, seat) => ({ name: `Seat ${seat}` }));
    const create = () => start({ players, options });
    if (count < 2 || count > 4) assert.equal(refusal(create), "400 INVALID_PLAYER_COUNT");
    else assert.equal(dominoes.summarize(create()).players.at(-1).id, `p${count}`);
  }
});

test("the platform's randomness is in the secret, even under a constant rng", () => {
  assert.notEqual(commitment({ rng: () => 0.5 }), commitment({ rng: () => 0.5 }));
});

test("`reproducible` leaves the secret to rng, each of whose eight draws counts", () => {
  const module = createModule({ reproducible: true });
  assert.equal(commitment({}, module), commitment({}, module));
  const changingDraw = (changed) => {
    let draws = 0;
    return commitment({ rng: () => (draws++ === changed ? 0.5 + 2 ** -32 : 0.5) }, module);
  };
  assert.equal(new Set([-1, 0, 1, 2, 3, 4, 5, 6, 7].map(changingDraw)).size, 9);
});

test("no variable in the environment makes a deal predictable", (t) => {
  t.after(() => delete process.env.DOMINOES_REPRODUCIBLE);
  process.env.DOMINOES_REPRODUCIBLE = "1";
  for (const module of [dominoes, createModule(), { createGame }]) {
    assert.notEqual(commitment({}, module), commitment({}, module));
  }
});

test("keys that a later hub may add are let through, but not a mistake in the module's own", () => {
  const module = createModule({ reproducible: true });
  const players = ["North", "South"].map((name) => ({ name, color: "red", avatar: "owl" }));
  assert.deepEqual(start({ players, locale: "es" }, module), start({}, module));

  assert.throws(() => createModule({ reproducable: true }), /`reproducable`/);
  assert.throws(() => createModule({ reproducible: "false" }), /`reproducible`/);
  assert.throws(() => createModule(true), /must be an object/);
  assert.throws(() => start({ players: [{ nmae: "N" }, { name: "S" }] }), /`players\[0\].name`/);
  assert.throws(() => start({ options: { styel: "cuban" } }), /styel/);
});

test("a lone surrogate is replaced in a name and refused in an option", () => {
  const state = start({ players: [{ name: `a${LONE_SURROGATE}` }, { name: "🁣".repeat(64) }] });
  const names = dominoes.viewFor(state, null).players.map(({ name }) => name);
  assert.deepEqual(names, ["a\ufffd", "🁣".repeat(64)]);
  const options = { style: LONE_SURROGATE };
  assert.equal(
    refusal(() => start({ options })),
    "400 INVALID_TABLE_OPTION",
  );
});

test("junk is never an action, and never a throw", () => {
  const cycle = {};
  cycle.self = cycle;
  const deep = JSON.parse("[".repeat(100_000) + "]".repeat(100_000));
  const junk = [
    ...[undefined, null, 7, 7n, "draw", [], {}, () => {}, cycle, deep],
    { type: LONE_SURROGATE },
    { type: "play" },
    { type: "play", tile: "12-12" },
    { type: "play", tile: "6-6", arm: "X" },
    { type: "play", tile: "6-3", amr: "L" },
    { type: "pass", tile: "6-3" },
    { type: "draw", padding: "x".repeat(200_000) },
  ];
  const state = start();
  for (const action of junk) {
    const parsed = dominoes.parseAction(action);
    assert.equal(parsed.ok, false);
    assert.match(parsed.message, /^the action /);
    assert.equal(
      refusal(() => dominoes.applyAction(state, "p1", action)),
      "400 BAD_ACTION",
    );
  }
  assert.deepEqual(dominoes.parseAction({ type: "play", tile: "3-6", arm: "L" }), {
    ok: true,
    action: { type: "play", tile: "6-3", arm: "L" },
  });
});

test("junk is no seat: it sees nothing and plays nothing", () => {
  const state = start();
  const spectator = dominoes.viewFor(state, []);
  assert.deepEqual(
    spectator.players.map(({ hand }) => hand),
    [null, null],
  );
  for (const junk of [null, undefined, true, 1, {}, "", "*", "p3", "p1,p2", LONE_SURROGATE]) {
    assert.deepEqual(dominoes.viewFor(state, junk), spectator);
    assert.deepEqual(dominoes.viewFor(state, [junk]), spectator);
    assert.deepEqual(dominoes.legalActions(state, junk), []);
    const act = () => dominoes.applyAction(state, junk, { type: "pass" });
    assert.equal(refusal(act), "404 PLAYER_NOT_FOUND");
  }
});

test("a state stored under schema version 1 still opens, and plays on", () => {
  const stored = JSON.parse(readFileSync("fixtures/state-1.json", "utf8"));
  const state = dominoes.migrate(stored, 1);
  assert.notEqual(state, stored);
  assert.deepEqual(dominoes.summarize(state), dominoes.summarize(stored));
  const seat = state.activePlayerId;
  const view = dominoes.viewFor(state, seat);
  assert.deepEqual(
    [view.scores, view.players[state.activePlayerIndex].hand],
    [
      [35, 55],
      ["3-1", "3-3", "4-0", "4-2", "5-3", "5-4", "6-1", "6-6"],
    ],
  );
  const next = dominoes.applyAction(state, seat, view.legalActions[0]);
  assert.equal(dominoes.versionOf(next), 41);
  const moves = dominoes.movesOf(next);
  assert.deepEqual(
    moves.map(({ seq }) => seq),
    Array.from({ length: 41 }, (_, at) => at + 1),
  );
  assert.equal(moves.at(-1).playerId, seat);
});

test("whatever is stored, the hub's readings do not throw, and tell nothing of it", (t) => {
  const logged = t.mock.method(console, "error", () => {});
  const state = start();
  const { secret } = state.match;
  const matches = [
    ...[undefined, "text", { ...state.match, moves: "pass" }, { ...state.match, id: "other" }],
    ...[
      { ...state.match, secret: `${secret}0` },
      { ...state.match, schemaVersion: 2 },
    ],
  ];
  const junk = [null, 7, "text", [], {}, { id: 7, version: "1", players: [null], match: [] }];
  for (const damaged of [...matches.map((match) => ({ ...state, match })), ...junk]) {
    const id = damaged?.id === "table" ? "table" : "";
    assert.equal(dominoes.summarize(damaged).id, id);
    assert.equal(dominoes.versionOf(damaged), 0);
    assert.deepEqual(dominoes.viewFor(damaged, "p1"), { id, version: 0, status: "unreadable" });
    assert.deepEqual([dominoes.movesOf(damaged), dominoes.legalActions(damaged, "p1")], [[], []]);
    assert.equal(dominoes.migrate(damaged, 1), damaged);
    const act = () => dominoes.applyAction(damaged, "p1", { type: "pass" });
    assert.equal(refusal(act), "500 BAD_STATE");
  }
  const log = logged.mock.calls.map((call) => call.arguments.join()).join();
  assert.match(log, /stored as version 2/);
  assert.ok(!log.includes(secret.slice(0, 16)));
});

function settingsFor(seats, options, module) {
  const players = Array.from({ length: seats }, (_, seat) => ({ name: `Seat ${seat}` }));
  const { style, settings } = dominoes.viewFor(start({ players, options }, module), null).rules;
  return `${style}, ${settings.teams}, ${settings.tiles} tiles`;
}

test("a style that does not fit the seats plays as its nearest", () => {
  assert.equal(settingsFor(3, { style: "dominican" }), "dominican, alone, 7 tiles");
  assert.equal(settingsFor(4, { style: "dominican" }), "dominican, pairs, 7 tiles");
  const small = { style: "cuban", set: "double-six", teams: "style", tiles: "style" };
  assert.equal(settingsFor(2, small), "cuban, alone, 10 tiles");
  assert.equal(settingsFor(3, small), "cuban, alone, 9 tiles");
  assert.equal(settingsFor(4, small), "cuban, pairs, 7 tiles");
});

test("R23: the engine still refuses it", () => {
  const players = ["North", "East", "South"].map((name) => ({ name }));
  const create = () => createGame({ id: "table", players, options: { style: "dominican" } });
  assert.equal(refusal(create), "400 INVALID_PLAYER_COUNT");
});

test("a house rule that was picked and cannot hold is refused in a player's words", () => {
  assert.throws(() => settingsFor(3, { teams: "pairs" }), {
    message:
      "Partners need 4 players, and this table has 3. Open a table for 4, or leave “Teams” as the style has it.",
  });
  assert.throws(() => settingsFor(3, { style: "dominican", tiles: "10" }), {
    message:
      "10 tiles each for 3 players makes 30, and the set has only 28. Open a table with fewer tiles each, or a bigger set.",
  });
  assert.throws(() => settingsFor(4, { style: "jamaican", target: "100" }), {
    message:
      "Scores can go back to zero only in a match to 6 or less, and this one is to 100. Change “Play to” or “Back to zero”.",
  });
  assert.throws(() => settingsFor(4, { style: "jamaican", ends: "fives" }), /“Scoring the ends”/);
  assert.throws(() => settingsFor(4, { out: "both" }), /“Going out” needs “A hand is worth”/);
  const endless = { style: "fives-and-threes", set: "double-nine", ends: "off" };
  assert.throws(() => settingsFor(4, { ...endless, "tie-stake": "double" }), /might never end/);
});

test("the form has the 32 options that are the most that the hub takes", () => {
  assert.equal(dominoes.tableOptions.length, 32);
});

test("a hub's owner chooses the default style and the form's options", () => {
  const shown = (module) => module.tableOptions.map((option) => `${option.id}=${option.default}`);
  const short = createModule({ defaultStyle: "cuban", tableOptions: ["target", "style"] });
  assert.deepEqual(shown(short), ["target=style", "style=cuban"]);
  const bare = createModule({ defaultStyle: "cuban", tableOptions: [] });
  assert.deepEqual(shown(bare), []);
  assert.equal(settingsFor(4, {}, bare), "cuban, pairs, 10 tiles");
  assert.deepEqual(
    [shown(dominoes)[0], shown(dominoes).at(-1)],
    ["style=all-fives", "opening-pass-rule=style"],
  );

  assert.throws(() => createModule({ defaultStyle: "cubano" }), /`defaultStyle`.* cuban/);
  assert.throws(() => createModule({ tableOptions: ["taget"] }), /"taget".* target/);
  assert.throws(() => createModule({ tableOptions: ["set", "set"] }), /repeats "set"/);
  assert.throws(() => createModule({ tableOptions: "style" }), /must be a list/);
});

// The bot driver, against a context that notes every save and push.
import assert from "node:assert/strict";
import { test } from "node:test";
import { applyAction, legalActions } from "game-hub-dominoes/engine";
import { createModule } from "game-hub-dominoes/module";
import { seeded } from "./support/seeded.js";

function table(t, bots) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const module = createModule({ reproducible: true });
  const players = ["North", "East", "South", "West"].map((name) => ({ name }));
  const options = { style: "dominican", target: "100" };
  const saved = [module.createGame({ id: "table", players, rng: seeded(1), options })];
  const pushed = [];
  const context = {
    rng: seeded(2),
    games: { get: () => saved.at(-1), update: (state) => saved.push(state) },
    botSeats: { listForGame: () => Object.keys(bots), difficultiesForGame: () => bots },
    pushGame: (_id, state) => pushed.push(state),
  };
  const driver = module.createBotDriver(context);
  const runTimers = () => t.mock.timers.tick(1);
  return { module, context, saved, pushed, runTimers, tick: () => driver.tick("table") };
}

function allBots(level) {
  return { p1: level, p2: level, p3: level, p4: level };
}

test("a table of bots plays a little in each tick, by itself, and is pushed once", (t) => {
  const { saved, pushed, tick, runTimers } = table(t, allBots("easy"));
  tick();
  assert.deepEqual([saved.at(-1).status, pushed], ["active", []]);
  for (let ticks = 0; ticks < 100; ticks++) runTimers();
  assert.equal(saved.at(-1).status, "ended");
  assert.deepEqual(pushed, [saved.at(-1)]);
  const moves = saved.slice(1).map((state, index) => state.version - saved[index].version);
  assert.equal(Math.max(...moves), 32);

  tick();
  assert.deepEqual([saved.length, pushed.length], [moves.length + 1, 1]);
});

test("hard bots make at most three choices in a tick", (t) => {
  const { module, saved, tick } = table(t, allBots("hard"));
  tick();
  let [state, choices] = [saved[0], 0];
  for (const { playerId, type, payload } of module.movesOf(saved[1])) {
    if (legalActions(state, playerId).length > 1) choices++;
    state = applyAction(state, playerId, { type, tile: payload.tile, arm: payload.arm });
  }
  assert.ok(choices >= 2 && choices <= 3, `${choices} choices`);
});

test("requests during a cut-off tick do not multiply its timers", (t) => {
  const { tick } = table(t, allBots("hard"));
  const timers = t.mock.method(globalThis, "setTimeout");
  for (let requests = 0; requests < 3; requests++) tick();
  assert.equal(timers.mock.callCount(), 1);
  timers.mock.restore();
});

test("it pushes only with a person on turn or the match over, and leaves a person's turn", (t) => {
  const { module, saved, pushed, tick, runTimers } = table(t, { p2: "easy", p3: "normal" });
  for (tick(); saved.at(-1).status === "active"; tick()) {
    runTimers();
    const state = saved.at(-1);
    tick();
    assert.equal(saved.at(-1), state);
    const seat = state.activePlayerId;
    saved.push(module.applyAction(state, seat, module.legalActions(state, seat)[0]));
  }
  const onTurn = new Set(pushed.map(({ activePlayerId }) => activePlayerId));
  assert.ok(onTurn.has("p4") && !onTurn.has("p2") && !onTurn.has("p3"));
});

test("a table without bots is left alone", (t) => {
  const { saved, pushed, tick } = table(t, {});
  tick();
  assert.deepEqual([saved.length, pushed.length], [1, 0]);
});

test("a failure in a scheduled tick is logged, and the next request resumes", (t) => {
  const { context, saved, tick, runTimers } = table(t, allBots("hard"));
  const logged = t.mock.method(console, "error", () => {});
  tick();
  const closed = t.mock.method(context.games, "get", () => assert.fail("the database is closed"));
  runTimers();
  assert.match(logged.mock.calls.at(-1).arguments[0], /bots of game table have stopped/);
  closed.mock.restore();
  tick();
  assert.equal(saved.length, 3);
});

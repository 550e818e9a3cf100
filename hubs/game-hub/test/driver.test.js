// The bot driver, against a context that notes every save and push.
import assert from "node:assert/strict";
import { test } from "node:test";
import { table } from "./support/table.js";

const MOVE_MILLIS = 1200;

function allBots(level) {
  return { p1: level, p2: level, p3: level, p4: level };
}

test("a table of bots makes one move after each pause, however often it is asked, and pushes each", (t) => {
  const { saved, pushed, tick, wait } = table(t, allBots("easy"));
  const gaps = new Set();
  for (let waited = 0; saved.at(-1).status === "active";) {
    const before = saved.length;
    tick();
    assert.equal(saved.length, before);
    wait(400);
    waited += 400;
    if (saved.length > before) {
      gaps.add(waited);
      waited = 0;
    }
  }
  assert.deepEqual([...gaps], [MOVE_MILLIS, 8000]);
  assert.deepEqual(pushed, saved.slice(1));
  assert.ok(saved.every(({ version }, place) => version === place));
});

test("an abandoned table of bots stops", (t) => {
  const db = { prepare: () => ({ get: () => ({ abandoned_at: "today" }) }) };
  const { saved, tick, wait } = table(t, allBots("easy"), { db });
  tick();
  wait(MOVE_MILLIS * 10);
  assert.equal(saved.length, 1);
});

test("bots play on where the hub has no database, or other tables", (t) => {
  const other = { prepare: () => assert.fail("no such table") };
  for (const db of [undefined, null, {}, other]) {
    const watched = table(t, allBots("easy"), { db });
    watched.tick();
    watched.wait(MOVE_MILLIS);
    assert.equal(watched.saved.at(-1).version, 1);

    // The default options are a rematch's too, and there is no way to learn whether it is one.
    const leader = table(t, {}, { options: {} }).saved[0].activePlayerId;
    const { saved, tick } = table(t, { [leader]: "easy" }, { options: {}, db });
    tick();
    assert.equal(saved.at(-1).version, 1);
  }
});

test("requests during a pause do not multiply its timers", (t) => {
  const { tick } = table(t, allBots("hard"));
  const timers = t.mock.method(globalThis, "setTimeout");
  for (let requests = 0; requests < 3; requests++) tick();
  assert.equal(timers.mock.callCount(), 1);
  timers.mock.restore();
});

test("easy and normal answer within the tick, in one push, and leave a person's turn", (t) => {
  const { saved, pushed, tick, movePerson } = table(t, { p2: "easy", p3: "normal" });
  for (tick(); saved.at(-1).status === "active"; tick()) {
    const state = saved.at(-1);
    tick();
    assert.equal(saved.at(-1), state);
    movePerson();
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
  const { context, saved, tick, wait } = table(t, allBots("easy"));
  const logged = t.mock.method(console, "error", () => {});
  tick();
  const closed = t.mock.method(context.games, "get", () => assert.fail("the database is closed"));
  wait(MOVE_MILLIS);
  assert.match(logged.mock.calls.at(-1).arguments[0], /bots of game table have stopped/);
  closed.mock.restore();
  tick();
  wait(MOVE_MILLIS);
  assert.equal(saved.length, 2);
});

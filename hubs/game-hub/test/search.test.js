// Hard and master search on other threads. The hub's clock is mocked, and stands still while they do.
import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { setImmediate as nextTask } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { decide } from "game-hub-dominoes/bot";
import { legalActions, viewFor } from "game-hub-dominoes/engine";
import { table } from "./support/table.js";

const DELAYS = { hard: 200, master: 1200 };
const CUBAN = { style: "cuban" };

/** Notes each request that a thread is sent. `change` may damage it on the way. */
function watchThreads(t, change = (request) => request) {
  const { postMessage } = Worker.prototype;
  const watch = { requests: [], busy: 0, mostBusy: 0 };
  t.mock.method(Worker.prototype, "postMessage", function (request) {
    watch.requests.push(request);
    watch.mostBusy = Math.max(watch.mostBusy, ++watch.busy);
    const onMessage = (progress) => {
      if (progress === null) return;
      watch.busy--;
      this.off("message", onMessage).off("error", onMessage);
    };
    this.prependListener("message", onMessage).prependListener("error", onMessage);
    postMessage.call(this, change(request));
  });
  watch.answered = async () => {
    while (watch.busy > 0) await nextTask();
  };
  return watch;
}

/** A table whose leader is its one bot. */
function tableLedBy(t, level, settings) {
  const leader = table(t, {}, settings).saved[0].activePlayerId;
  return { leader, ...table(t, { [leader]: level }, settings) };
}

for (const [level, delay] of Object.entries(DELAYS)) {
  test(`${level} lays each tile after its delay, forced or not, as it would choose at once`, async (t) => {
    const threads = watchThreads(t);
    const { module, saved, pushed, tick, wait, movePerson } = table(t, { p2: level });
    const seen = new Set();
    while (seen.size < 3 || saved.at(-1).turn === 1) {
      const before = saved.at(-1);
      if (before.activePlayerId !== "p2") {
        movePerson();
        continue;
      }
      const legal = legalActions(before, "p2");
      tick();
      if (legal[0].type === "pass") {
        seen.add("pass");
        assert.equal(saved.at(-1).version, before.version + 1);
        continue;
      }
      seen.add(legal.length > 1 ? "choice" : "forced");
      await threads.answered();
      wait(delay - 1);
      tick();
      assert.equal(saved.at(-1), before);
      wait(1);
      assert.equal(pushed.at(-1).version, before.version + 1);

      const { view, seed, ...rest } = threads.requests.at(-1);
      assert.deepEqual(
        [JSON.parse(view), rest],
        [viewFor(before, "p2"), { game: "dominoes", level }],
      );
      const expected = decide(JSON.parse(view), "p2", { difficulty: level, seed });
      const { tile, arm } = module.movesOf(saved.at(-1)).at(-1).payload;
      assert.deepEqual([tile, arm], [expected.tile, expected.arm]);
      // A bot that goes out leads again, on a timer.
      wait(0);
    }
    await threads.answered();
  });
}

test("ten tables share a few threads, in order, and each waits for its whole search", async (t) => {
  const threads = watchThreads(t);
  const tables = Array.from({ length: 10 }, (_, seed) =>
    tableLedBy(t, "master", { options: CUBAN, seed, sameClock: seed > 0 }),
  );
  for (const { tick } of [...tables, ...tables]) tick();
  // However many delays go by, no thread has been heard from yet.
  tables[0].wait(10 * DELAYS.master);
  assert.ok(tables.every(({ saved }) => saved.length === 1));

  await threads.answered();
  assert.ok(threads.mostBusy <= Math.max(1, Math.min(4, availableParallelism() - 1)));
  assert.deepEqual(
    threads.requests.map(({ view }) => JSON.parse(view)),
    tables.map(({ saved, leader }) => viewFor(saved[0], leader)),
  );
  tables[0].wait(DELAYS.master);
  assert.ok(tables.every(({ saved }) => saved.length === 2));
  const { module, saved, leader } = tables.at(-1);
  const { seed } = threads.requests.at(-1);
  const expected = decide(viewFor(saved[0], leader), leader, { difficulty: "master", seed });
  assert.equal(module.movesOf(saved[1])[0].payload.tile, expected.tile);
});

test("a search that outlasts its delay is laid after a second one", async (t) => {
  const threads = watchThreads(t);
  const { saved, tick, wait } = tableLedBy(t, "hard", { options: CUBAN });
  const { emit } = Worker.prototype;
  t.mock.method(Worker.prototype, "emit", function (event, progress) {
    if (event === "message" && progress !== null)
      [DELAYS.hard, 1].forEach((millis) => wait(millis));
    return emit.call(this, event, progress);
  });
  tick();
  await threads.answered();
  wait(DELAYS.hard - 2);
  assert.equal(saved.length, 1);
  wait(1);
  assert.equal(saved.length, 2);
});

test("at a table of bots the delay is part of the pause", async (t) => {
  const threads = watchThreads(t);
  const { saved, tick, wait } = table(t, { p1: "hard", p2: "hard", p3: "hard", p4: "hard" });
  tick();
  wait(1200 - DELAYS.hard);
  await threads.answered();
  wait(DELAYS.hard - 1);
  assert.equal(saved.length, 1);
  wait(1);
  assert.equal(saved.length, 2);
});

test("a table that is abandoned during a search does not get its move", async (t) => {
  const threads = watchThreads(t);
  const db = { prepare: () => ({ get: () => ({ abandoned_at: "today" }) }) };
  const { saved, tick, wait } = tableLedBy(t, "hard", { db });
  tick();
  await threads.answered();
  wait(DELAYS.hard);
  assert.deepEqual([threads.requests.length, saved.length], [1, 1]);
});

test("a failed search is logged, no weaker level plays, and the next request resumes", async (t) => {
  const logged = t.mock.method(console, "error", () => {});
  let failures = 1;
  const threads = watchThreads(t, (asked) => (failures-- > 0 ? { ...asked, view: "{" } : asked));
  const { saved, tick, wait } = tableLedBy(t, "hard");
  tick();
  await threads.answered();
  wait(10 * DELAYS.hard);
  assert.equal(saved.length, 1);
  assert.match(logged.mock.calls[0].arguments.join(), /table have stopped.*BAD_VIEW/);
  tick();
  await threads.answered();
  wait(DELAYS.hard);
  assert.deepEqual([saved.length, logged.mock.callCount()], [2, 1]);
});

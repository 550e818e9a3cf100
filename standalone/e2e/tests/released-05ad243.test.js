// The commands, routes and JSON that the user docs of 05ad243 show, but for the breaks that
// CHANGELOG.md lists. Never edit it to make it pass.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "../support/app.js";
import { followChanges, playAsDocumented } from "../support/released-client.js";
import { BINARY, dominoes, scratchDirectory } from "../support/server.js";

const LIMITS = "--max-rooms 10 --max-connections 99 --max-connections-per-address 50 --delete-tables-after-days 7";
test.use({ serverFlags: `--behind-proxy --beat-ms 60 --grace-ms 60000 --drain-ms 0 ${LIMITS}` });

const RECORD = `{"format":1,"style":"all-fives","seats":2,"options":{"tiles":"5"},
 "hands":[{"deal":[["5-5","1-0","2-0","3-0","4-0"],["5-0","2-1","3-1","4-1","5-1"]],
           "moves":["5-5","5-0R"]}]}`;

const run = (command, input) => dominoes(command.split(" "), input);
const json = (command, input) => JSON.parse(run(command, input));
const leakScan = (...args) => execFileSync(join(BINARY, "../leak-scan"), args, { encoding: "utf8" });

function assertHas(value, keys) {
  assert.deepEqual(keys.split(" ").filter((key) => !(key in value)), []);
}

/** Every key of `frozen` must be in `now`, holding the same kind of value wherever both have one. */
function assertKeepsShape(frozen, now, path) {
  assert.notEqual(now, undefined, path);
  if (frozen === null || now === null) return;
  assert.equal(now.constructor, frozen.constructor, path);
  // Which keys a move has depends on the move.
  if (typeof frozen !== "object" || /(log|legalActions)$/.test(path)) return;
  const keys = Array.isArray(frozen) ? [0].filter(() => frozen.length && now.length) : Object.keys(frozen);
  for (const key of keys) assertKeepsShape(frozen[key], now[key], `${path}.${key}`);
}

test("the record commands answer as documented", () => {
  const scored = { leader: 0, points: [10, 10], outcome: "unfinished", winner: null, award: 0 };
  assert.deepEqual(json("replay - --json", RECORD), { scores: [10, 10], winner: null, hands: [scored] });
  assert.match(run("replay -", `[${RECORD},${RECORD}]`), /Record 2/);
  assert.deepEqual(json("replay - --json", RECORD.replace('"format":1', '"format":1,"meta":{"by":"me"}').replace("5-0R", "0|5r")).scores, [10, 10]);
  assert.throws(
    () => run("replay - --json", RECORD.replace("5-0R", "2-1R")),
    ({ status, stdout }) => {
      const { error } = JSON.parse(stdout);
      assert.deepEqual([status, error.code, error.hand, error.move], [1, "TILE_DOES_NOT_FIT", 0, 1]);
      return true;
    },
  );
  const view = json("view - --viewer p1", RECORD);
  assertHas(view, "id version status rules commitment viewerIds players activePlayerId activePlayerIndex");
  assertHas(view, "legalActions handNumber scores stockCount line deals log results winnerIds");
  assert.deepEqual(view.log[0].scored, [
    { side: 0, points: 10, reason: "count", ends: [{ arm: "L", number: 5, counts: 10 }] },
  ]);
  assert.throws(() => run("view - --viewer p3", RECORD), ({ stdout, stderr }) => /PLAYER_NOT_FOUND/.test(stdout + stderr));
  for (const level of ["hard", "master"]) assert.match(run(`suggest - --level ${level} --seed 0`, RECORD), /^\d-0R\n$/);
  const review = json("review - --json --seed 1 --level master", RECORD.replace('"5-0R"', '"5-1R"'));
  assertHas(review, "moves hands turning_points");
  assertHas(review.moves[0], "hand move seat played best loss error chance_lost mistake reason");
  assertHas(review.hands[0], "chances deal_points deal_wins");
  assertHas(review.turning_points[0], "hand move before after");
});

test("so do arena, export and leak-scan", () => {
  const table = "--style all-fives --seats 3 --option target=150";
  const series = json(`arena ${table} --a normal --b easy --matches 12 --seed 1 --threads 1 --json`);
  assertHas(series, "a b matches hands seconds wins rate low high side_wins a_ms_p50 a_ms_p99");
  const site = join(scratchDirectory(), "site");
  dominoes(["export", site]);
  assert.ok(existsSync(join(site, "index.html")));
  const help = leakScan("--help") + leakScan("capture", "--help");
  for (const flag of "--matches --seed --threads --json --self-test --viewer --secret --host-key".split(" ")) {
    assert.ok(help.includes(flag), flag);
  }
});

test("a client plays a match, and is sent all that each release sent", async ({ app }) => {
  const page = await app.open();
  const received = await page.evaluate(playAsDocumented, app.server.url);
  const releases = ["protocol-1.json", "protocol-2.json"].map((name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8")));
  for (const frozen of releases) assertKeepsShape(frozen, received, "received");
  assert.equal(received.match.proof.contributions[0], "abc123");
  for (const { match } of [...releases, received]) {
    const verdict = json(`verify - --json --commitment ${match.record.commitment}`, JSON.stringify(match.record));
    assertHas(verdict, "commitment hands");
    assert.deepEqual([verdict.verified, verdict.compared], [true, true]);
  }
});

test("the other messages are understood, and changes add up to the snapshot", async ({ app }) => {
  const messages = [
    { setTable: { name: "Sundays", language: "es", winnersStay: true, quietHands: true, clockSeconds: 60 } },
    { setRules: { style: "block", options: { target: "100" }, seats: 3 } },
    { stand: {} },
    { queue: {} },
    ...["concede", "callOff", null].map((to) => ({ offer: { to } })),
    { standIn: { seat: "p2" } },
    { release: { person: 2 } },
  ];
  const page = await app.open();
  const { errors, changes, update, snapshot } = await page.evaluate(followChanges, { url: app.server.url, messages });
  assert.ok(!errors.includes("BAD_REQUEST"), String(errors));
  assert.ok(changes > 0);
  assert.equal(update.room.table.name, "Sundays");
  assert.deepEqual(update, snapshot);
});

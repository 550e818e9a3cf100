// The leaks of boardgame.io 0.50.2: each found by a scan, and then shown by a direct call.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire, register } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { OUT, leakScan, scan } from "./support.js";

register("../../adapters/node/as-bundlers-resolve.mjs", import.meta.url);
const { DealtInSetup, DealtLater } = await import("./games/tricks.js");
const { Careless } = await import("./games/auction.js");
const require = createRequire(import.meta.url);
const { Client } = require("boardgame.io/client");
const { Local } = require("boardgame.io/multiplayer");

const SEED = "sync.initialState.plugins.random.data.seed";
const tricks = (name) => ["boardgame-io", `tricks.js#${name}`, "--declare", "tricks.json"];
const auction = (name) => ["boardgame-io", `auction.js#${name}`, "--declare", "auction.declare.js"];

/** The framework's own clients on its own server: a spectator, and then each seat. */
function clients(t, game) {
  const multiplayer = Local();
  return [undefined, "0", "1", "2"].map((playerID) => {
    const client = Client({ game, numPlayers: 3, multiplayer, playerID, debug: false });
    client.start();
    t.after(() => client.stop());
    return client;
  });
}

test("a deck shuffled in setup reaches a spectator in sync", (t) => {
  const { status, findings } = scan(tricks("DealtInSetup"));
  const deck = findings.find(({ places }) =>
    places.some(({ path }) => path === "sync.initialState.G.deck.*"),
  );
  assert.deepEqual([status, deck.sight.step, deck.viewers], [1, 0, ["0", "1", "2", "spectator"]]);

  const [spectator, first] = clients(t, DealtInSetup);
  assert.deepEqual(spectator.getState().G.hands, {});
  assert.deepEqual(spectator.getInitialState().G.hands[0], first.getState().G.hands[0]);
});

test("dealing later still sends the seed, which gives the deck", (t) => {
  const { paths } = scan(tricks("DealtLater"));
  assert.ok(paths.includes(SEED) && paths.every((path) => path.endsWith(".seed")), paths.join());

  const [spectator, first] = clients(t, DealtLater);
  first.moves.deal();
  const { seed } = spectator.getInitialState().plugins.random.data;
  const copy = Client({
    game: { ...DealtLater, seed, playerView: undefined },
    numPlayers: 3,
    debug: false,
  });
  copy.moves.deal();
  assert.deepEqual(copy.getState().G.hands[0], first.getState().G.hands[0]);
});

test("the log carries a sealed bid, unless its move is redacted", (t) => {
  const inLog = (args) => scan(args).paths.filter((path) => path.includes(".log."));
  const both = ["sync", "update"].map((channel) => `${channel}.log.*.action.payload.args.*`);
  assert.deepEqual(inLog(auction("Careless")), both);
  assert.deepEqual(inLog(["boardgame-io", "auction.js#Careless"]), both);
  assert.deepEqual(inLog(auction("Redacted")), []);

  const [, first, second] = clients(t, Careless);
  first.moves.bid(4);
  assert.deepEqual([second.getState().G.bids, second.log[0].action.payload.args], [{}, [4]]);
});

test("a baseline accepts the framework's seed, and no other leak", () => {
  const [baseline, junit, markdown] = ["baseline.json", "junit.xml", "report.md"].map((name) =>
    join(OUT, name),
  );
  assert.equal(scan([...auction("Redacted"), "--write-baseline", baseline]).status, 1);
  const accepted = scan([...auction("Redacted"), "--baseline", baseline], {}, 8);
  assert.deepEqual(
    [accepted.status, accepted.accepted.some(({ path }) => path === SEED)],
    [0, true],
  );

  const reports = ["--junit", junit, "--markdown", markdown];
  const { status, findings } = scan([...auction("Careless"), "--baseline", baseline, ...reports]);
  assert.deepEqual([status, findings.length], [1, 1]);
  assert.match(
    readFileSync(junit, "utf8"),
    /failures="1".*<failure message="sync\.log, update\.log/s,
  );
  assert.match(readFileSync(markdown, "utf8"), /## Leak: sync\.log.*## Accepted by the baseline/s);
});

test("a baseline that accepts what spectators see does not accept it for the seats", () => {
  const baseline = join(OUT, "spectators.json");
  scan([...auction("Spectated"), "--write-baseline", baseline]);
  assert.equal(scan([...auction("Spectated"), "--baseline", baseline], {}, 8).status, 0);
  const { status, findings } = scan([...auction("Open"), "--baseline", baseline]);
  assert.deepEqual([status, findings?.[0]?.viewers], [1, ["0", "1", "2"]]);
});

test("a baseline is written over no other file, and one of format 1 gains no new leak", () => {
  const file = join(OUT, "old.json");
  const read = () => readFileSync(file, "utf8");
  const rewrite = ["--baseline", file, "--write-baseline", file];
  writeFileSync(file, "Somebody's notes");
  const refused = leakScan([...auction("Careless"), "--write-baseline", file]);
  assert.deepEqual([refused.status, read()], [2, "Somebody's notes"]);

  writeFileSync(file, "");
  scan([...auction("Redacted"), "--write-baseline", file]);
  const accepted = JSON.parse(read()).accepted.map(({ path, phase }) => ({ path, phase }));
  writeFileSync(file, JSON.stringify({ format: 1, accepted }));
  assert.equal(scan([...auction("Careless"), ...rewrite]).status, 1);
  assert.equal(JSON.parse(read()).format, 2);
  assert.equal(scan([...auction("Careless"), "--baseline", file]).status, 1);
});

test("a leak planted from each zone is caught", () => {
  const { passed, plants } = scan([...tricks("DealtLater"), "--self-test"]);
  assert.deepEqual(
    [passed, plants.map(({ zone }) => zone)],
    [true, ["G.deck", "G.hands.$others", "seed"]],
  );
});

test("a draft finds the hands and the deck", () => {
  const { stdout } = leakScan(["draft", "boardgame-io", "tricks.js#DealtInSetup"]);
  assert.match(stdout, /hidden: \["G\.deck", "G\.hands\.\$others"\]/);
});

test("a file with two games, or none, is refused by name", () => {
  assert.match(leakScan(["boardgame-io", "tricks.js"]).stderr, /tricks\.js#DealtInSetup or/);
  assert.match(leakScan(["boardgame-io", "cards.js"]).stderr, /exports no boardgame\.io game/);
});

// `leak-scan game-hub`, on a game of our own with one fault at a time.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { OUT, leakScan, scan, wholeScan } from "./support.js";

const GAME = ["game-hub", "hub-tricks.js"];
const DECLARED = [...GAME, "--declare", "hub-tricks.json"];

function declaring(name, changes) {
  const file = join(OUT, name);
  const declared = JSON.parse(readFileSync(new URL("games/hub-tricks.json", import.meta.url)));
  writeFileSync(file, `\ufeff${JSON.stringify({ ...declared, ...changes })}`);
  return [...GAME, "--declare", file];
}

test("an honest game is clean, and a leak planted from each zone is caught", () => {
  const { verdict, status, covered } = wholeScan(DECLARED);
  assert.deepEqual([verdict, status], ["clean", 0]);
  assert.ok(covered > 0.6, covered);
  const { passed, plants } = scan([...DECLARED, "--self-test"]);
  assert.deepEqual(
    [passed, plants.map(({ zone }) => zone)],
    [true, ["deck", "players.$others.hand"]],
  );
});

test("two matches of it are too few to be clean", () => {
  const { verdict, gaps } = scan(DECLARED);
  assert.equal(verdict, "inconclusive");
  assert.match(gaps.join(), /The zone deck was varied too little in tenth [\d, ]*10 of a deal/);
});

test("with no declaration it is at best consistent", () => {
  const { verdict, status } = scan(GAME);
  assert.deepEqual([verdict, status], ["consistent", 2]);
});

for (const [FAULT, path] of [
  ["total", "view.players.*.aces"],
  ["place", "log.*.payload.place"],
  ["refusal", "refusals.*.code"],
]) {
  test(`the leak "${FAULT}" is found, replays, and replays as mended once it is`, () => {
    const { status, paths, findings } = scan(DECLARED, { FAULT });
    assert.deepEqual([status, paths, findings.length], [1, [path], 1]);
    const again = leakScan(["replay", findings[0].file, "--json"], { FAULT });
    assert.deepEqual([again.status, JSON.parse(again.stdout)], [1, findings[0].sight]);
    assert.equal(leakScan(["replay", findings[0].file]).status, 0);
  });
}

test("a clock is named and is no leak, and can be ignored", () => {
  const { verdict, gaps } = scan(DECLARED, { FAULT: "clock" });
  assert.equal(verdict, "inconclusive");
  assert.match(gaps.join(), /^view\.at differs between two plays/);
  assert.equal(
    wholeScan(declaring("clock.json", { ignore: ["view.at"] }), { FAULT: "clock" }).status,
    0,
  );
});

test("a game dealt from one seed is inconclusive without a twin, and says why", () => {
  const { verdict, gaps } = scan(DECLARED, { FAULT: "seeded" });
  assert.equal(verdict, "inconclusive");
  assert.match(gaps.join(), /No twin was found for p1, p2, p3\. If one stored seed/);
});

test("a `know` that is too wide leaves its zone unvaried, and fails the self-test", () => {
  const wide = declaring("wide.json", { know: ["players.$me.hand", "played", "deck"] });
  assert.match(scan(wide).gaps.join(), /The zone deck was never varied/);
  assert.equal(scan([...wide, "--self-test"]).status, 1);
});

test("a typo in a declaration is named", () => {
  assert.match(
    scan(declaring("zone.json", { hidden: ["deck", "dek"] })).gaps.join(),
    /dek never hid/,
  );
  const { status, stderr } = leakScan(declaring("key.json", { secrets: [] }));
  assert.deepEqual([status, /has `secrets`; the keys are know/.test(stderr)], [2, true]);
});

test("a draft finds the zones, and is not trusted until it is finished", () => {
  const { stdout } = leakScan(["draft", ...GAME]);
  assert.match(stdout, /know: .*"players\.\$me\.hand", "players\.\*\.hand\.length"/);
  assert.match(stdout, /hidden: \["players\.\$others\.hand", "deck", "places"\]/);
  const file = join(OUT, "draft.mjs");
  // The places that cards came from hide nothing more than the hands do, and nothing at the end.
  const finished = stdout.replace("secret: []", 'secret: ["play"]').replace(', "places"]', "]");
  writeFileSync(file, finished);
  assert.equal(scan([...GAME, "--declare", file]).verdict, "consistent");
  writeFileSync(file, finished.replace("draft: true,", ""));
  assert.equal(wholeScan([...GAME, "--declare", file]).verdict, "clean");
});

test("a game that is missing, crashes or hangs gets an error, never a verdict", () => {
  for (const [args, env, error] of [
    [["game-hub", "no-such-game"], {}, /Install it with: npm install no-such-game/],
    [["game-hub", "cards.js"], {}, /not a GameModule/],
    [GAME, { PATH: "" }, /`node` is not on PATH\. Install Node/],
    [GAME, { FAULT: "crash" }, /stopped before it answered `hello` \(exit status: 3\)/],
    [[...GAME, "--timeout", "1"], { FAULT: "hang" }, /did not answer `hello` within 1 s/],
  ]) {
    const { status, stdout, stderr } = leakScan(args, env);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, error);
  }
});

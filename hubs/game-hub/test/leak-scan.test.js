// The installed tarball under `leak-scan game-hub`, which knows nothing of dominoes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

function scan(matches, ...options) {
  const args = [
    "game-hub",
    "game-hub-dominoes",
    "--matches",
    String(matches),
    "--json",
    ...options,
  ];
  const { stdout, stderr } = spawnSync(process.env.LEAK_SCAN, args, { encoding: "utf8" });
  return JSON.parse(stdout || assert.fail(stderr));
}

test("it is clean with its declaration, and a leak planted from each zone is caught", () => {
  const { verdict, gaps, findings } = scan(8, "--declare", "declaration.js");
  assert.deepEqual({ verdict, gaps, findings }, { verdict: "clean", gaps: [], findings: [] });
  const { passed, plants } = scan(2, "--declare", "declaration.js", "--self-test");
  assert.deepEqual([passed, plants.map(({ zone }) => zone)], [true, ["boneyard", "hands", "seed"]]);
});

test("without the declaration's twins it is inconclusive, and says why", () => {
  writeFileSync("no-twin.js", readFileSync("declaration.js", "utf8").replace("  twin,\n", ""));
  const { verdict, gaps } = scan(2, "--declare", "no-twin.js");
  assert.equal(verdict, "inconclusive");
  assert.match(gaps.join(), /If one stored seed deals everything/);
});

// Packs the package, installs the tarball beside a copy of test/ outside the checkout, and runs
// the tests there: each `.test.js` in Node, and each `.spec.js` in Chromium. Arguments name the
// files to run; with none, all are run. LEAK_SCAN names a scanner that is already built.
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { HUB, WORKSPACE, cargoTargetDir, read, run } from "./run.js";

const named = process.argv.slice(2);
const unknown = named.filter((name) => !/\.(test|spec)\.js$/.test(name));
if (unknown.length) throw new Error(`not the name of a test file: ${unknown.join(", ")}`);
process.env.DOMINOES_APP_QUICK ??= "1";

const dir = mkdtempSync(join(tmpdir(), "game-hub-dominoes-"));
try {
  const filter = (path) => basename(path) !== "node_modules";
  cpSync(join(HUB, "test"), dir, { recursive: true, filter });
  const tarball = read("npm", ["pack", "--silent", "--pack-destination", dir]);
  run("npm", ["install", "--no-audit", "--no-fund", `./${tarball}`], { cwd: dir });

  if (!process.env.LEAK_SCAN) run("cargo", ["build", "--bin", "leak-scan"], { cwd: WORKSPACE });
  const env = { LEAK_SCAN: join(cargoTargetDir(), "debug/leak-scan"), ...process.env };
  const runEach = (ending, command) => {
    const files = (named.length ? named : readdirSync(dir)).filter((name) => name.endsWith(ending));
    if (files.length)
      run(process.execPath, [...command, ...files], { cwd: dir, env, stdio: "inherit" });
  };
  runEach(".test.js", ["--test", "--test-concurrency=2", "--test-reporter=spec"]);
  runEach(".spec.js", [
    "node_modules/@playwright/test/cli.js",
    "test",
    `--output=${join(HUB, "test-results")}`,
  ]);
} finally {
  rmSync(dir, { recursive: true });
}

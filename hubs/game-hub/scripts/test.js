// Packs the package, installs the tarball beside a copy of test/ outside the checkout, and runs
// the tests there. Arguments name the test files to run; with none, all are run. LEAK_SCAN names
// a scanner that is already built.
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { HUB, WORKSPACE, cargoTargetDir, read, run } from "./run.js";

const dir = mkdtempSync(join(tmpdir(), "game-hub-dominoes-"));
try {
  const filter = (path) => basename(path) !== "node_modules";
  cpSync(join(HUB, "test"), dir, { recursive: true, filter });
  const tarball = read("npm", ["pack", "--silent", "--pack-destination", dir]);
  run("npm", ["install", "--no-audit", "--no-fund", `./${tarball}`], { cwd: dir });

  if (!process.env.LEAK_SCAN) run("cargo", ["build", "--bin", "leak-scan"], { cwd: WORKSPACE });
  const env = { LEAK_SCAN: join(cargoTargetDir(), "debug/leak-scan"), ...process.env };
  const named = process.argv.slice(2);
  const files = named.length ? named : readdirSync(dir).filter((name) => name.endsWith(".test.js"));
  const options = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
  run(process.execPath, [...options, ...files], { cwd: dir, env, stdio: "inherit" });
} finally {
  rmSync(dir, { recursive: true });
}

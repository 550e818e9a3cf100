// What the build and test scripts share.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const HUB = fileURLToPath(new URL("..", import.meta.url));
export const WORKSPACE = join(HUB, "../..");

/** Runs a program with its output on standard error, which keeps `npm pack --json` readable. */
export function run(program, args, options = {}) {
  execFileSync(program, args, { cwd: HUB, stdio: ["ignore", 2, 2], ...options });
}

/** Runs a program and returns what it printed. */
export function read(program, args) {
  const stdio = ["ignore", "pipe", "inherit"];
  return execFileSync(program, args, { cwd: HUB, encoding: "utf8", stdio }).trim();
}

export function cargoTargetDir() {
  const metadata = read("cargo", ["metadata", "--format-version=1", "--no-deps"]);
  return JSON.parse(metadata).target_directory;
}

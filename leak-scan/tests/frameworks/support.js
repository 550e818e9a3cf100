// Runs the scanner that LEAK_SCAN names, among our own games.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const OUT = mkdtempSync(join(tmpdir(), "leak-scan-"));
process.once("exit", () => rmSync(OUT, { recursive: true }));

export function leakScan(args, env = {}) {
  const cwd = fileURLToPath(new URL("games", import.meta.url));
  return spawnSync(process.env.LEAK_SCAN, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
}

/** A short scan's report, with its exit `status` and the `paths` of all its findings. */
export function scan(args, env, matches = 2) {
  const { status, stdout, stderr } = leakScan(
    [...args, "--matches", String(matches), "--out", OUT, "--json"],
    env,
  );
  if (!stdout) throw new Error(stderr);
  const report = JSON.parse(stdout);
  const paths = report.findings?.flatMap(({ places }) => places.map(({ path }) => path));
  return { ...report, status, paths: [...new Set(paths)].sort() };
}

/** A scan that is long enough to be clean. */
export const wholeScan = (args, env) => scan(args, env, 16);

// Runs the programs that cargo has built: `dominoes`, and the seeded server that the tests use.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

// Each server and each scratch directory adds an exit listener for its cleanup.
process.setMaxListeners(0);

const TARGET_DIR = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../target", import.meta.url));

export const BINARY = join(TARGET_DIR, "debug/dominoes");
export const RELEASE_BINARY = join(TARGET_DIR, "release/dominoes");

/** A new directory that is removed when the process ends. */
export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "dominoes-e2e-"));
  process.once("exit", () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Runs a command to its end and returns what it printed. */
export function dominoes(args, input) {
  return execFileSync(BINARY, args, { input, encoding: "utf8" });
}

/** Starts the seeded server of `standalone/server/examples`. Its `skipTime(ms)` advances its clock. */
export const serveSeeded = (options) => serve(join(TARGET_DIR, "debug/examples/seeded-server"), options);

/** Starts the server and the app as they ship, from `cargo build --release`. */
export const serveRelease = (options) => serve(RELEASE_BINARY, options);

/** Starts `serve` on a free port. Returns its `url`, which ends in a slash, and `stop`. */
export async function serve(program, { addr = "127.0.0.1:0", data = scratchDirectory(), flags = [], seed } = {}) {
  const child = spawn(program, ["serve", "--addr", addr, "--data", data, ...flags], {
    env: { ...process.env, SEED: seed },
    stdio: "pipe",
  });
  await once(child, "spawn");
  const exited = once(child, "exit");
  process.once("exit", () => child.kill());
  createInterface({ input: child.stderr }).on("line", (line) => line.includes(" INFO ") || console.error(line));
  const stop = async () => {
    child.kill();
    await exited;
  };
  for await (const line of createInterface({ input: child.stdout })) {
    const [url] = line.match(/http:\/\/[\d.]+:\d+/) ?? [];
    if (url) return { url: `${url}/`, stop, skipTime: (ms) => child.stdin.write(`${ms}\n`) };
  }
  throw new Error(`${program} ended without printing its address`);
}

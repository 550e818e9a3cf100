// Runs the `dominoes` binary, found through DOMINOES_BIN or where `cargo build` puts it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

// Each server and each directory is cleared away at the exit.
process.setMaxListeners(0);

export const BINARY =
  process.env.DOMINOES_BIN ?? fileURLToPath(new URL("../../../target/debug/dominoes", import.meta.url));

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

/** Starts `dominoes serve` on a free port. Returns its `url`, which ends in a slash, and `stop`. */
export async function serve({ addr = "127.0.0.1:0", data = scratchDirectory(), flags = [] } = {}) {
  const child = spawn(BINARY, ["serve", "--addr", addr, "--data", data, ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child, "spawn");
  const exited = once(child, "exit");
  process.once("exit", () => child.kill());
  const stop = async () => {
    child.kill();
    await exited;
  };
  for await (const line of createInterface({ input: child.stdout })) {
    const [url] = line.match(/http:\/\/[\d.]+:\d+/) ?? [];
    if (url) return { url: `${url}/`, stop };
  }
  throw new Error(`${BINARY} ended without printing its address`);
}

import { createHash } from "node:crypto";

/** An `rng` that gives the same numbers for the same seed. */
export function seeded(seed) {
  let draws = 0;
  return () => createHash("sha256").update(`${seed}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
}

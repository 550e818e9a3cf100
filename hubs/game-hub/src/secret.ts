import { badArgument, checkKeys } from "./arguments.js";
import { toUint32 } from "./core.js";

const WORDS = 8;

/** Where a match's secret comes from. */
export interface Randomness {
  /**
   * Takes the secret from `rng` alone, so that a seeded test deals the same tiles every time.
   * Never for real play: `Math.random` can be predicted. Only code can ask for it: nothing is read
   * from the environment.
   */
  readonly reproducible?: boolean;
}

/** Refuses a misspelt key, and a value such as `"false"`, which would count as true. */
export function checkRandomness(randomness: Randomness): void {
  checkKeys(randomness, "the randomness settings", ["reproducible"]);
  if (!["boolean", "undefined"].includes(typeof randomness.reproducible)) {
    throw badArgument("`reproducible` must be true or false");
  }
}

/** Draws 256 bits with a fixed number of calls, so that a constant `rng` cannot make it loop. */
export function drawSecret(rng: () => number, { reproducible }: Randomness): Uint8Array {
  const words = new Uint32Array(WORDS);
  if (reproducible !== true) crypto.getRandomValues(words);
  const secret = new DataView(new ArrayBuffer(words.byteLength));
  words.forEach((word, index) => {
    secret.setUint32(index * words.BYTES_PER_ELEMENT, word ^ toUint32(fractionFrom(rng)));
  });
  return new Uint8Array(secret.buffer);
}

/** A whole number, or no number, would add nothing to the secret. */
function fractionFrom(rng: unknown): number {
  const drawn: unknown = typeof rng === "function" ? (rng as () => unknown)() : undefined;
  if (typeof drawn === "number" && drawn >= 0 && drawn < 1) return drawn;
  throw badArgument("`rng` must be a function that gives numbers in [0, 1)");
}

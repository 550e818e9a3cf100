import { toWord } from "./core.js";

const WORDS = 8;

/** Where a match's secret comes from. */
export interface Randomness {
  /**
   * Takes the secret from `rng` alone, so that a seeded test deals the same tiles every time.
   * Never for real play: `Math.random` can be predicted. Unless given, it is true only where the
   * environment has `DOMINOES_REPRODUCIBLE=1`.
   */
  readonly reproducible?: boolean;
}

/** 256 bits: a fixed number of draws, so that a constant `rng` cannot make it loop. */
export function drawSecret(rng: () => number, { reproducible }: Randomness): Uint8Array {
  const words = new Uint32Array(WORDS);
  if (!(reproducible ?? reproducibleByEnvironment())) crypto.getRandomValues(words);
  const secret = new DataView(new ArrayBuffer(words.byteLength));
  words.forEach((word, index) => {
    secret.setUint32(index * words.BYTES_PER_ELEMENT, word ^ toWord(rng()));
  });
  return new Uint8Array(secret.buffer);
}

function reproducibleByEnvironment(): boolean {
  const { process } = globalThis as { process?: { env: Record<string, string | undefined> } };
  return process?.env.DOMINOES_REPRODUCIBLE === "1";
}

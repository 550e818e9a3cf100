// A game's randomness, written to a tape or read from one.
import { createHash } from "node:crypto";

/**
 * Numbers in [0, 1) that depend only on `seed`.
 * @param {unknown} seed
 * @returns {() => number}
 */
export function seeded(seed) {
  let draws = 0;
  return () => createHash("sha256").update(`${seed}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
}

export class Chance {
  /** The tape that `Math.random` draws from just now. @type {Chance | undefined} */
  static current;
  /** Whether the game has asked for something that the tape does not have next. */
  hasMismatch = false;
  #next = 0;
  #random;

  /**
   * @param {import("./types.js").Draw[]} tape
   * @param {() => number} [random] If this is given, the tape is written. Otherwise it is read.
   */
  constructor(tape, random) {
    this.tape = tape;
    this.#random = random;
  }

  /**
   * Makes `Math.random` and `crypto` draw from the current tape. Call it before loading the game,
   * since libraries keep `Math.random` as they find it.
   * @returns {void}
   */
  static takeOverRandomness() {
    const { random } = Math;
    Math.random = () => Chance.current?.float() ?? random();
    const fill = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => {
      if (!Chance.current || !array) return fill(array);
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      bytes.forEach((_, index) => (bytes[index] = Math.random() * 256));
      return array;
    };
  }

  /**
   * Runs the game's own code, with all its randomness on this tape.
   * @template T
   * @param {() => T} work
   * @returns {T}
   */
  runOnTape(work) {
    Chance.current = this;
    try {
      return work();
    } finally {
      Chance.current = undefined;
    }
  }

  /**
   * @param {(random: () => number) => import("./types.js").Draw} draw
   * @param {(drawn: import("./types.js").Draw) => boolean} fits
   * @returns {import("./types.js").Draw}
   */
  #take(draw, fits) {
    if (this.#random) this.tape[this.#next] = draw(this.#random);
    const drawn = this.tape[this.#next++];
    if (drawn && fits(drawn)) return drawn;
    this.hasMismatch = true;
    // The game still needs an answer, and one that varies, or a retry could go on for ever.
    return draw(seeded(this.#next));
  }

  /** @returns {number} */
  float() {
    return Number(
      this.#take(
        (random) => ({ float: random() }),
        (drawn) => "float" in drawn,
      ).float,
    );
  }

  /**
   * @param {number} sides
   * @returns {number} From 1 to `sides`.
   */
  die(sides) {
    if (sides > 1000) return Math.floor(this.float() * sides) + 1;
    const of = Array.from({ length: sides }, (_, side) => side + 1);
    const fits = (/** @type {{ pick?: number }} */ { pick }) => of.includes(pick ?? 0);
    return Number(
      this.#take((random) => ({ pick: of[Math.floor(random() * sides)], of }), fits).pick,
    );
  }

  /**
   * @template T
   * @param {readonly T[]} items
   * @returns {T[]}
   */
  shuffle(items) {
    const { perm = [] } = this.#take(
      (random) => {
        const keys = Array.from(items, random);
        return { perm: [...keys.keys()].sort((one, other) => keys[one] - keys[other]) };
      },
      (drawn) => drawn.perm?.length === items.length,
    );
    return perm.map((from) => items[from]);
  }

  /** @returns {string} A seed for the state to keep. No draw comes from it. */
  seed() {
    const draw = (/** @type {() => number} */ random) => ({ seed: random().toString(36).slice(2) });
    return String(this.#take(draw, (drawn) => "seed" in drawn).seed);
  }

  /** @returns {() => void} A function that undoes every draw from now on, for a refused move. */
  checkpoint() {
    const next = this.#next;
    return () => {
      this.#next = this.tape.length = next;
    };
  }
}

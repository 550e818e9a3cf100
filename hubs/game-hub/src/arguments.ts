// Checks on what plain JavaScript passes in, so that a mistake is refused and never read as a default.
import { GameError } from "./error.js";

/** A 400 for an argument that is invalid. */
export function badArgument(message: string): GameError {
  return new GameError("INVALID_SETUP", message, 400);
}

/** Whether `value` is an object of keys and values: not null, an array, a Map or a Promise. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** Throws unless `value`, which the error calls `what`, is an object with no key but `known`. */
export function checkKeys(value: unknown, what: string, known: readonly string[]): void {
  const keys = known.map((key) => `\`${key}\``).join(", ");
  if (!isRecord(value)) throw badArgument(`${what} must be an object; the keys are ${keys}`);
  const stray = Object.keys(value).find((key) => !known.includes(key));
  if (stray === undefined) return;
  throw badArgument(`unknown key \`${stray}\` in ${what}; the keys are ${keys}`);
}

/** On its way into WebAssembly, anything but a 32-bit whole number would become some other seed. */
export function checkSeed(seed: unknown): void {
  if (seed !== undefined && (typeof seed !== "number" || seed >>> 0 !== seed)) {
    throw badArgument("`seed` must be a whole number from 0 to 4294967295");
  }
}

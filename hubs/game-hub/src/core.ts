// Every call of the Rust module goes through here: JSON text in, an object or a GameError out.
import { GameError } from "./error.js";
import type { GameId } from "./games.js";
import base64 from "./generated/core-base64.js";
import * as wasm from "./generated/core.js";
import type { Catalog, GameError as Refusal } from "./generated/wire.js";

/** The WebAssembly is compiled once, and each thread makes its own instance of it. */
export const COMPILED = new WebAssembly.Module(
  Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
);
wasm.initSync({ module: COMPILED });

/** Calls the WebAssembly and parses its reply. */
export function call(request: (core: typeof wasm) => string): unknown {
  try {
    return JSON.parse(request(wasm));
  } catch (thrown) {
    if (typeof thrown === "string") {
      const { code, message, status } = JSON.parse(thrown) as Refusal;
      throw new GameError(code, message, status);
    }
    // A trap leaves the instance's memory half written, and no match lives there: start afresh.
    wasm.__wbg_reset_state();
    throw thrown;
  }
}

export function catalogOf(game: GameId): Catalog {
  return call((core) => core.catalog(game)) as Catalog;
}

export function schemaVersionOf(game: GameId): number {
  return call((core) => core.schemaVersion(game)) as number;
}

/** Thirty-two bits of a number in [0, 1). */
export function toUint32(fraction: number): number {
  return (fraction * 2 ** 32) >>> 0;
}

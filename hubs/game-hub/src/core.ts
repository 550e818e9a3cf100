// The one door to the Rust module: JSON text in, plain objects or a GameError out.
import { GameError } from "./error.js";
import base64 from "./generated/core-base64.js";
import * as wasm from "./generated/core.js";
import type { Catalog, GameError as Refusal } from "./generated/wire.js";

/** Compiled once. Each thread makes its own instance of it. */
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

export const CATALOG = call((core) => core.catalog()) as Catalog;
export const SCHEMA_VERSION = wasm.schemaVersion();

/** Thirty-two bits of a number in [0, 1). */
export function toWord(fraction: number): number {
  return (fraction * 2 ** 32) >>> 0;
}

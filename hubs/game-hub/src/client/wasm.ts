import init, { describe } from "../generated/board.js";
import { gameOf, type ViewOf } from "../games.js";
import type { Settings } from "./settings.js";

export { MountedBoard } from "../generated/board.js";

let loading: Promise<unknown> | undefined;

/** Fetches the Board's WebAssembly once. After a failure, the next call tries again. */
export function loadBoard(): Promise<unknown> {
  // Bundlers look for exactly this spelling, to ship the file and rewrite its address.
  loading ??= init({
    module_or_path: new URL("../generated/board_bg.wasm", import.meta.url),
  }).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** The table's rules as text, and every preference as the Board reads it. */
export interface TableDescription {
  readonly style: string;
  /** The ids of the house rules that make the style fit the table. */
  readonly adjustments: readonly string[];
  readonly preferences: Readonly<Record<string, unknown>>;
  readonly rules: readonly { title: string; text: string }[];
}

export function describeTable(view: ViewOf, settings: Settings): TableDescription {
  return JSON.parse(describe(gameOf(view), JSON.stringify({ view, settings }))) as TableDescription;
}

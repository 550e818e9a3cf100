// What a match starts from, and the checks that its types cannot make at run time.
import { badArgument, checkKeys, isRecord } from "./arguments.js";
import { GameError } from "./error.js";

/** What a match starts from. */
export interface NewGame {
  /** The id that views and summaries carry. */
  readonly id: string;
  /** In seat order. They become `p1`, `p2` and so on. */
  readonly players: readonly { readonly name: string; readonly color?: string }[];
  /** Numbers in [0, 1), mixed into the secret. `Math.random` unless given. */
  readonly rng?: () => number;
  /** Table options by id, such as `{ style: "cuban", target: "150" }`. */
  readonly options?: Readonly<Record<string, string | boolean>>;
}

/** Refuses a key that `NewGame` lacks. It is not for a hub's calls: a later hub may add keys. */
export function checkNewGameKeys(newGame: NewGame): void {
  checkKeys(newGame, "the new game", ["id", "players", "rng", "options"]);
  playersOf(newGame).forEach((player, seat) => {
    checkKeys(player, `\`players[${seat}]\``, ["name", "color"]);
  });
}

/** The match's id. */
export function idOf({ id }: { readonly id?: unknown }): string {
  if (typeof id !== "string") throw badArgument("`id` must be a string");
  return id;
}

/** The players' names in seat order. */
export function namesOf(newGame: NewGame): string[] {
  return playersOf(newGame).map((player, seat) => {
    if (isRecord(player) && typeof player.name === "string") return player.name;
    throw badArgument(`\`players[${seat}].name\` must be a string`);
  });
}

/** The table options as JSON, for the Rust module to check. */
export function optionsText({ options = {} }: { readonly options?: unknown }): string {
  const refusal = (message: string) => new GameError("INVALID_TABLE_OPTION", message, 400);
  if (!isRecord(options)) throw refusal("`options` must be an object of ids and values");
  for (const [id, value] of Object.entries(options)) {
    // JSON would drop some of the others, and the option would take its default.
    if (!["string", "number"].includes(typeof value)) throw refusal(`\`${id}\` takes a string`);
  }
  return JSON.stringify(options);
}

function playersOf({ players }: { readonly players?: unknown }): unknown[] {
  if (!Array.isArray(players)) throw badArgument("`players` must be an array");
  return Array.from<unknown>(players);
}

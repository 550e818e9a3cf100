// `game-hub-dominoes/bot`: a seat's view in, an action out; and the review of a record.
import { checkKeys, checkSeed, isRecord } from "./arguments.js";
import { call } from "./core.js";
import { GameError } from "./error.js";
import type { Action, View } from "./generated/wire.js";

export { review } from "./record.js";
export type { MatchRecord, Review } from "./record.js";

/** How a bot thinks. One view, level and seed always give one move. */
export interface BotOptions {
  /** `normal` unless given. */
  readonly difficulty?: "easy" | "normal" | "hard" | "master";
  /**
   * A whole number from 0 to 2³² − 1 that owes nothing to the match's secret. The view's version
   * unless given.
   */
  readonly seed?: number;
}

/**
 * The move of `playerId`. Throws `NOT_YOUR_TURN` unless the view shows that seat on turn, and a 400
 * `GameError` that names any option that is unknown or invalid.
 */
export function decide(view: View, playerId: string, options: BotOptions = {}): Action {
  checkOptions(options);
  if (!isRecord(view)) throw new GameError("BAD_VIEW", "the view must be an object", 400);
  const { difficulty = "normal", seed = view.version } = options;
  const action = call((core) => core.decide("dominoes", JSON.stringify(view), difficulty, seed));
  if (action === null || view.activePlayerId !== playerId) {
    throw new GameError("NOT_YOUR_TURN", "a bot needs the view of its own seat, on its turn");
  }
  return action as Action;
}

function checkOptions(options: { readonly difficulty?: unknown; readonly seed?: unknown }): void {
  checkKeys(options, "the bot's options", ["difficulty", "seed"]);
  const { difficulty, seed } = options;
  if (difficulty !== undefined && typeof difficulty !== "string") {
    throw new GameError("INVALID_DIFFICULTY", "`difficulty` must be a level's name", 400);
  }
  checkSeed(seed);
}

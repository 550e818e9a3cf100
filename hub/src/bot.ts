// `game-hub-dominoes/bot`: a seat's view in, an action out.
import { call } from "./core.js";
import { GameError } from "./error.js";
import type { Action, View } from "./generated/wire.js";

/** How a bot thinks. One view, level and seed always give one move. */
export interface BotOptions {
  /** `normal` unless given. */
  readonly difficulty?: "easy" | "normal" | "hard";
  /** A 32-bit number that owes nothing to the match's secret. The view's version unless given. */
  readonly seed?: number;
}

/** The move of `playerId`. Throws `NOT_YOUR_TURN` unless the view shows that seat on turn. */
export function decide(view: View, playerId: string, options: BotOptions = {}): Action {
  const { difficulty = "normal", seed = view.version } = options;
  const action = call((core) => core.decide(JSON.stringify(view), difficulty, seed));
  if (action === null || view.activePlayerId !== playerId) {
    throw new GameError("NOT_YOUR_TURN", "a bot needs the view of its own seat, on its turn");
  }
  return action as Action;
}

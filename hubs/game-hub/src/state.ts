import { call } from "./core.js";
import type { GameId } from "./games.js";
import type { GameSummary } from "./generated/wire.js";

/**
 * A match as the hub stores it. `match` holds the secret: send players `viewFor` and nothing else.
 *
 * The other fields repeat its public summary, which the hub reads many times in each request.
 */
export interface GameState extends Readonly<GameSummary> {
  /** How many actions have been played. */
  readonly version: number;
  /** The place in `players` of the seat on turn; null once the match has ended. */
  readonly activePlayerIndex: number | null;
  /** The Rust module's own state. */
  readonly match: unknown;
}

export function stateOf(game: GameId, match: unknown): GameState {
  const summary = call((core) => core.summary(game, JSON.stringify(match))) as GameSummary & {
    version: number;
  };
  const active = summary.players.findIndex(({ id }) => id === summary.activePlayerId);
  return { ...summary, activePlayerIndex: active < 0 ? null : active, match };
}

/** A state that has lost its match reads as `null`, which the module refuses as damaged. */
export function matchText(state: GameState | null): string {
  return JSON.stringify(state?.match ?? null);
}

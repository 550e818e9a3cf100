// `game-hub-dominoes/engine`: the line games' rules, under the names that the hub's games use.
import { catalogOf } from "./core.js";
import * as game from "./game.js";
import type { Action, Reveal, View } from "./generated/wire.js";
import { checkNewGameKeys, type NewGame } from "./new-game.js";
import { checkRandomness, type Randomness } from "./secret.js";
import type { GameState } from "./state.js";

export { GameError } from "./error.js";
export type { Viewer } from "./game.js";
export type { Action, Reveal, Seat, Style, Tile, View } from "./generated/wire.js";
export type { NewGame } from "./new-game.js";
export { verify } from "./record.js";
export type { MatchRecord, Verified } from "./record.js";
export type { Randomness } from "./secret.js";
export type { GameState } from "./state.js";

const CATALOG = catalogOf("dominoes");

/** The fewest seats. */
export const MIN_PLAYERS: number = CATALOG.minPlayers;
/** The most seats. */
export const MAX_PLAYERS: number = CATALOG.maxPlayers;
/** A colour for each seat. */
export const SEAT_COLORS: readonly string[] = CATALOG.colors;

/** Deals a match. Throws a 400 `GameError` that names any key that is unknown or invalid. */
export function createGame(newGame: NewGame, randomness: Randomness = {}): GameState {
  checkNewGameKeys(newGame);
  checkRandomness(randomness);
  const rules = game.rulesOf("dominoes", newGame, { nearest: false });
  return game.deal("dominoes", newGame, rules, randomness);
}

/** The state after a player's action. Throws a `GameError` to refuse; never changes `state`. */
export function applyAction(state: GameState, playerId: string, action: Action): GameState {
  return game.applyAction("dominoes", state, playerId, action);
}

/** What a player may do now. It tells of their hand, so with no player it is empty. */
export function legalActions(state: GameState, playerId?: string): Action[] {
  return game.legalActions("dominoes", state, playerId);
}

/** What these seats may know between them. Anything but a seat's id adds nothing. */
export function viewFor(state: GameState, viewer: game.Viewer): View {
  return game.viewFor("dominoes", state, viewer);
}

/** The secret and the record. Throws `GAME_NOT_OVER` until the match has ended. */
export function reveal(state: GameState): Reveal {
  return game.reveal("dominoes", state);
}

// `game-hub-dominoes/engine`: the rules, under the names that the hub's games use.
import { CATALOG } from "./core.js";

export { GameError } from "./error.js";
export { applyAction, createGame, legalActions, reveal, viewFor } from "./game.js";
export type { Viewer } from "./game.js";
export type { Action, Reveal, Seat, Style, Tile, View } from "./generated/wire.js";
export type { NewGame } from "./new-game.js";
export { verify } from "./record.js";
export type { MatchRecord, Verified } from "./record.js";
export type { Randomness } from "./secret.js";
export type { GameState } from "./state.js";

/** The fewest seats. */
export const MIN_PLAYERS: number = CATALOG.minPlayers;
/** The most seats. */
export const MAX_PLAYERS: number = CATALOG.maxPlayers;
/** A colour for each seat. */
export const SEAT_COLORS: readonly string[] = CATALOG.colors;

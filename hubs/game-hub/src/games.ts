// The package's two entries in a hub's catalog, and the types in which they differ.
import type * as trains from "./generated/trains-wire.js";
import type * as line from "./generated/wire.js";

interface WireTypes {
  dominoes: { Action: line.Action; Reveal: line.Reveal; Rules: line.Rules; View: line.View };
  trains: { Action: trains.Action; Reveal: trains.Reveal; Rules: trains.Rules; View: trains.View };
}

/** `dominoes` is the line games, and `trains` is Mexican Train and Chicken Foot. */
export type GameId = keyof WireTypes;
export type ActionOf<Game extends GameId = GameId> = WireTypes[Game]["Action"];
export type RevealOf<Game extends GameId = GameId> = WireTypes[Game]["Reveal"];
export type RulesOf<Game extends GameId = GameId> = WireTypes[Game]["Rules"];
export type ViewOf<Game extends GameId = GameId> = WireTypes[Game]["View"];

/** The game that a view is of. */
export function gameOf(view: ViewOf): GameId {
  return "tableau" in view ? "trains" : "dominoes";
}

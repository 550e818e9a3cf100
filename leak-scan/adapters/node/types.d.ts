// What the adapters for Node share. A game's own state and moves are whatever it makes them.
import type { Chance } from "./chance.mjs";

export type State = any;
export type Move = any;
export type Draw = { perm?: number[]; pick?: number; of?: number[]; float?: number; seed?: string };
export type Import = (name: string) => Promise<any>;

/** What the user gave on the command line. */
export interface Settings {
  framework: string;
  game: string;
  declare: string | null;
  players: number | null;
}

/** A viewer is a seat's id, or null for a spectator. */
type ForViewer<T> = (state: State, viewer: string | null) => T;

export interface Declaration {
  know: string[] | ForViewer<unknown>;
  hidden: string[] | ForViewer<Record<string, unknown>>;
  secret?: string[] | ((state: State, move: Move) => boolean);
  phase?: string | ForViewer<unknown>;
  phases?: string[];
  ignore?: string[];
  players?: number;
  options?: Record<string, unknown>;
  moves?: (state: State, seat: string) => Move[];
  choose?: (state: State, legal: Move[], random: () => number) => Move;
  twin?: (state: State, viewer: string | null, random: () => number) => State;
  effort?: number;
  draft?: boolean;
}

/** One match. */
export interface Match {
  /** The whole state, as a declaration reads it. */
  state(): State;
  /** What the framework tells everybody by design. */
  publicState(): unknown;
  /** The viewer's main view, in the state's shape. */
  view(viewer: string | null): unknown;
  /** The seats that may move, until the match has ended. */
  active(): string[];
  legal(seat: string): Move[];
  /** Tells whether the move was accepted. */
  apply(seat: string, move: Move): boolean | Promise<boolean>;
  sent(viewer: string | null): Record<string, unknown> | Promise<Record<string, unknown>>;
  /** The zones that the framework itself hides. */
  hidden(): Record<string, unknown>;
  phase(): string;
  replace(state: State): void;
}

export interface Framework {
  name: string;
  seats: string[];
  limits: string[];
  /** The path of the game's own part of the state. */
  root: string[];
  start(chance: Chance): Match;
}

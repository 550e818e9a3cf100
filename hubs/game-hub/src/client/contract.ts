// The shapes of the hub's GameClient, as far as dominoes uses them.
import type { LazyExoticComponent, ReactNode } from "react";
import type { ViewOf } from "../games.js";
import type { View } from "../generated/wire.js";
import type { UnreadableView } from "../unreadable.js";

/** What the hub's REST replies and socket frames carry. */
export interface DominoesPayload<Game = View> {
  game: Game;
  gameType: string;
  bots: string[];
  colors: Record<string, string>;
  players: { id: string; name: string }[];
  activePlayerId: string | null;
}

/** What the hub hands to a Board. */
export interface BoardProps<Game = View, Reply = View> {
  readonly gameId: string;
  readonly game: Game;
  readonly bots: readonly string[];
  /** The colour of each seat, by its id. */
  readonly colors?: Readonly<Record<string, string>>;
  /** The seats played on this device: null for all of them, empty for a spectator. */
  readonly controlledIds: readonly string[] | null;
  /** The `viewer` of every request: `""` is a spectator, and undefined follows the seat on turn. */
  readonly viewer?: string | undefined;
  readonly busy: boolean;
  readonly guard: (work: () => Promise<void>) => Promise<void>;
  onPayload(payload: DominoesPayload<Reply>): void;
  readonly onLeave: () => void;
}

/** What the package's one Board takes, for either game. */
export type AnyBoardProps<Game = ViewOf> = BoardProps<Game, ViewOf>;

/** The hub's `GameClient`. */
export interface DominoesClient<Game = View> {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly blurb: string;
  readonly rules: string[];
  readonly Board: LazyExoticComponent<
    (props: BoardProps<Game | UnreadableView, Game>) => ReactNode
  >;
  readonly Icon: LazyExoticComponent<(props: { className?: string }) => ReactNode>;
  readonly Status: (props: { game: Game | UnreadableView }) => ReactNode;
}

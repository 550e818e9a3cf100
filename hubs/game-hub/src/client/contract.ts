// The shapes of the hub's GameClient, as far as dominoes uses them.
import type { LazyExoticComponent, ReactNode } from "react";
import type { View } from "../generated/wire.js";
import type { UnreadableView } from "../unreadable.js";

/** What the hub's REST replies and socket frames carry. */
export interface DominoesPayload {
  game: View;
  gameType: string;
  bots: string[];
  colors: Record<string, string>;
  players: { id: string; name: string }[];
  activePlayerId: string | null;
}

/** What the hub hands to a Board. */
export interface BoardProps<Game = View> {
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
  readonly onPayload: (payload: DominoesPayload) => void;
  readonly onLeave: () => void;
}

/** The hub's `GameClient`. */
export interface DominoesClient {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly blurb: string;
  readonly rules: string[];
  readonly Board: LazyExoticComponent<(props: BoardProps<View | UnreadableView>) => ReactNode>;
  readonly Icon: LazyExoticComponent<(props: { className?: string }) => ReactNode>;
  readonly Status: (props: { game: View | UnreadableView }) => ReactNode;
}

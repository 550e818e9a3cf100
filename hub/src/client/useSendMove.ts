import { applyAction } from "@game-hub/ui-kit";
import { useLayoutEffect, useRef } from "react";
import type { Action, Seat, View } from "../generated/wire.js";
import type { BoardProps, DominoesPayload } from "./contract.js";

/** A move, and the version of the view that it was chosen from. */
export interface Move {
  readonly seat: Seat;
  readonly action: Action;
  readonly version: number;
}

/** Sends moves through the hub, and hands it each reply that is still news. */
export function useSendMove(props: BoardProps): (move: Move) => void {
  const latest = useRef<BoardProps | null>(null);
  useLayoutEffect(() => {
    latest.current = props;
    return () => {
      latest.current = null;
    };
  });

  const { game, viewer, guard } = props;
  return ({ seat, action, version }) => {
    void guard(async () => {
      const reply = (await applyAction<View>(
        game.id,
        seat,
        action,
        viewer,
        version,
      )) as DominoesPayload;
      const now = latest.current;
      // The hub shows whatever it is handed, even over a later push or another match.
      const sameTable = now?.gameId === reply.game.id && now.viewer === viewer;
      if (sameTable && reply.game.version >= now.game.version) now.onPayload(reply);
    });
  };
}

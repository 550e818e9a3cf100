import { applyAction } from "@game-hub/ui-kit";
import type { ActionOf } from "../games.js";
import type { Seat } from "../generated/wire.js";
import type { AnyBoardProps } from "./contract.js";
import { useRequest } from "./useRequest.js";

/** A move, and the version of the view that it was chosen from. */
export interface Move {
  readonly seat: Seat;
  readonly action: ActionOf;
  readonly version: number;
}

/** Sends moves through the hub. */
export function useSendMove(props: AnyBoardProps): (move: Move) => void {
  const request = useRequest(props);
  return ({ seat, action, version }) => {
    request(() => applyAction(props.game.id, seat, action, props.viewer, version));
  };
}

import { getGame } from "@game-hub/ui-kit";
import { useEffect } from "react";
import type { AnyBoardProps } from "./contract.js";
import { lacksOwnHand, ownSeats } from "./seats.js";
import { useRequest } from "./useRequest.js";

/**
 * Asks for this device's view whenever the hub hands over somebody else's, as it does to whoever
 * starts a lobby: that reply is the view of the seat on turn.
 */
export function useOwnView(props: AnyBoardProps): void {
  const request = useRequest(props);
  const { game, controlledIds } = props;
  const own = ownSeats(props);
  const wrong = lacksOwnHand(game, props) || game.viewerIds.some((id) => !own.includes(id));
  const viewer = wrong ? controlledIds?.join() : undefined;
  // Once for each version, so that a hub which answers wrongly again is not asked in a loop.
  useEffect(() => {
    if (viewer !== undefined) request(() => getGame(game.id, viewer));
  }, [request, game.id, game.version, viewer]);
}

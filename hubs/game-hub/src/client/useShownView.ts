import { useState } from "react";
import type { ViewOf } from "../games.js";
import type { AnyBoardProps } from "./contract.js";
import { lacksOwnHand } from "./seats.js";

/**
 * The view to draw: the hub's, unless it is older than the last one drawn, or is somebody else's.
 * That would take the rack away for a moment, and the right one follows it at once.
 */
export function useShownView(props: AnyBoardProps): ViewOf {
  const { game } = props;
  const [kept, keep] = useState(game);
  const misdirected = lacksOwnHand(game, props) && !lacksOwnHand(kept, props);
  const skipped = misdirected || game.version < kept.version;
  const shown = kept.id === game.id && skipped ? kept : game;
  if (shown !== kept) keep(shown);
  return shown;
}

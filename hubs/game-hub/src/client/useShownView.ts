import { useState } from "react";
import type { View } from "../generated/wire.js";
import type { BoardProps } from "./contract.js";
import { lacksOwnHand } from "./seats.js";

/**
 * The view to draw: the hub's, unless it is older than the last one drawn, or would take the rack
 * away for a moment. A hotseat view of a bot's turn would, and so would somebody else's view: the
 * right one follows either at once.
 */
export function useShownView(props: BoardProps): View {
  const { game, bots, viewer } = props;
  const [kept, keep] = useState(game);
  const botOnTurn = bots.some((seat) => seat === game.activePlayerId);
  const passing = viewer === undefined && botOnTurn && bots.length < game.players.length;
  const misdirected = lacksOwnHand(game, props) && !lacksOwnHand(kept, props);
  const skipped = passing || misdirected || game.version < kept.version;
  const shown = kept.id === game.id && skipped ? kept : game;
  if (shown !== kept) keep(shown);
  return shown;
}

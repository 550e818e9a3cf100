import { useState } from "react";
import type { View } from "../generated/wire.js";
import type { BoardProps } from "./contract.js";

/**
 * The view to draw: the hub's, unless it is older than the last one drawn, or it is a hotseat
 * view of a bot's turn. That one holds nobody's rack, and a person's view follows it at once.
 */
export function useShownView({ game, bots, viewer }: BoardProps): View {
  const [kept, keep] = useState(game);
  const botOnTurn = bots.some((seat) => seat === game.activePlayerId);
  const passing = viewer === undefined && botOnTurn && bots.length < game.players.length;
  const shown = kept.id === game.id && (passing || game.version < kept.version) ? kept : game;
  if (shown !== kept) keep(shown);
  return shown;
}

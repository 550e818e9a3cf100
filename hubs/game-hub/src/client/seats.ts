// Which seats are played on this device.
import type { Seat, View } from "../generated/wire.js";
import type { BoardProps } from "./contract.js";

/** The people's seats that are played on this device. Only their hands are drawn. */
export function ownSeats({ game, bots, controlledIds }: BoardProps): Seat[] {
  const atTable = game.players.map(({ id }) => id);
  return (controlledIds ?? atTable).filter((id) => atTable.includes(id) && !bots.includes(id));
}

/** Whether a view lacks a hand of this device's. In hotseat, each holds only the one on turn. */
export function lacksOwnHand(view: View, props: BoardProps): boolean {
  return props.controlledIds !== null && ownSeats(props).some((id) => !view.viewerIds.includes(id));
}

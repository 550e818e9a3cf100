// Which seats are played on this device.
import type { ViewOf } from "../games.js";
import type { Seat } from "../generated/wire.js";
import type { AnyBoardProps } from "./contract.js";

/** The people's seats that are played on this device. Only their hands are drawn. */
export function ownSeats({ game, bots, controlledIds }: AnyBoardProps): Seat[] {
  const atTable = game.players.map(({ id }) => id);
  return (controlledIds ?? atTable).filter((id) => atTable.includes(id) && !bots.includes(id));
}

/** Whether a view lacks a hand of this device's. In hotseat, each holds only the one on turn. */
export function lacksOwnHand(view: ViewOf, props: AnyBoardProps): boolean {
  return props.controlledIds !== null && ownSeats(props).some((id) => !view.viewerIds.includes(id));
}

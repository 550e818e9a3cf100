// `game-hub-dominoes/trains/client`. It is in the hub's landing bundle, so the Board is loaded on demand.
import { lazy } from "react";
import type * as contract from "../client/contract.js";
import { Status } from "../client/Status.js";
import { VERSION } from "../generated/about.js";
import type { View } from "../generated/trains-wire.js";

export type { View } from "../generated/trains-wire.js";
export type { UnreadableView } from "../unreadable.js";

/** What the hub hands to the Board. */
export type BoardProps = contract.BoardProps<View, View>;
/** What the hub's REST replies and socket frames carry. */
export type TrainsPayload = contract.DominoesPayload<View>;

/** The hub's GameClient. */
export const trainsClient: contract.DominoesClient<View> = {
  id: "trains",
  name: "Mexican Train and Chicken Foot",
  version: VERSION,
  blurb: "Build out from the double in the middle and empty your hand: two to eight players.",
  rules: [
    "Each hand starts from a double. On your turn, lay a tile on an end that shows the same number.",
    "If nothing fits, draw one tile. Lay it if it fits, or else pass.",
    "In Mexican Train you play on your own train, on the Mexican train, or on the train of somebody who has passed. A double must be covered before play goes on.",
    "In Chicken Foot every end is everybody's, and a double needs three tiles before play goes on.",
    "When somebody goes out or nobody can play, everybody adds the pips left in their own hand.",
    "After the last hand, the lowest total wins. Your table's exact rules are written out under the board.",
  ],
  Board: lazy(() => import("../client/Board.js")),
  Icon: lazy(() => import("./Icon.js")),
  Status,
};

export default trainsClient;

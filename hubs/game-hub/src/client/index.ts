// `game-hub-dominoes/client`. It is in the hub's landing bundle, so the Board is loaded on demand.
import { lazy } from "react";
import { LINE_STYLE_COUNT, STYLE_NAMES, VERSION } from "../generated/about.js";
import type { DominoesClient } from "./contract.js";
import { Status } from "./Status.js";

export type { View } from "../generated/wire.js";
export type { UnreadableView } from "../unreadable.js";
export type { BoardProps, DominoesClient, DominoesPayload } from "./contract.js";

/** The hub's GameClient. */
export const dominoesClient: DominoesClient = {
  id: "dominoes",
  name: "Dominoes",
  version: VERSION,
  blurb: "Match the ends, count the tiles and go out first: alone or in pairs, in 18 styles.",
  rules: [
    "On your turn, lay a tile on an open end that shows the same number. If you can play, you must.",
    "If nothing fits, draw until something does, or pass where there is nothing to draw.",
    "A hand ends when somebody lays their last tile or nobody can play. Its winner scores the pips left over.",
    "In All Fives you also score whenever the open ends add up to a multiple of five.",
    "The first side to reach the target wins. Your table's exact rules are written out under the board.",
    `The styles: ${Object.values(STYLE_NAMES.en).slice(0, LINE_STYLE_COUNT).join("; ")}.`,
  ],
  Board: lazy(() => import("./Board.js")),
  Icon: lazy(() => import("./Icon.js")),
  Status,
};

export default dominoesClient;

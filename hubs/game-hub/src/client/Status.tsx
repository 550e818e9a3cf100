import { STYLE_NAMES } from "../generated/styles.js";
import type { View } from "../generated/wire.js";

/** The style and the hand. Not the score, which would run ahead of the moves being played out. */
export function Status({ game }: { game: View }) {
  const { style } = game.rules;
  return (
    <span data-testid="dominoes-status">
      {STYLE_NAMES[style] ?? style} · Hand {game.handNumber + 1}
    </span>
  );
}

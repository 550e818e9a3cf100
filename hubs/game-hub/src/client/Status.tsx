import { STYLE_NAMES } from "../generated/about.js";
import type { View } from "../generated/wire.js";
import type { UnreadableView } from "../unreadable.js";
import { useChoices } from "./settings.js";

/** The style. Not the score or the hand, which would run ahead of the moves being played out. */
export function Status({ game }: { game: View | UnreadableView }) {
  const { language } = useChoices();
  if (game.status === "unreadable") return null;
  const { style } = game.rules;
  return (
    <span data-testid="dominoes-status" lang={language}>
      {STYLE_NAMES[language][style] ?? style}
    </span>
  );
}

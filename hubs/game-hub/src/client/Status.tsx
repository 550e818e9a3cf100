import { STYLE_NAMES } from "../generated/about.js";
import type { ViewOf } from "../games.js";
import type { UnreadableView } from "../unreadable.js";
import { useSettings } from "./settings.js";

/** Names the style. A score or a hand's number would run ahead of the moves being played out. */
export function Status({ game }: { game: ViewOf | UnreadableView }) {
  const { language } = useSettings();
  if (game.status === "unreadable") return null;
  const { style } = game.rules;
  return (
    <span data-testid="dominoes-status" lang={language}>
      {STYLE_NAMES[language][style] ?? style}
    </span>
  );
}

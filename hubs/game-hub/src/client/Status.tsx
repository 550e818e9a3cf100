import { STYLE_NAMES } from "../generated/about.js";
import type { View } from "../generated/wire.js";
import type { UnreadableView } from "../unreadable.js";
import { useChoices } from "./settings.js";

/** Not in `words.ts`, which would then be in the hub's landing bundle. */
const HAND = { en: "Hand", es: "Mano" };

/** The style and the hand. Not the score, which would run ahead of the moves being played out. */
export function Status({ game }: { game: View | UnreadableView }) {
  const { language } = useChoices();
  if (game.status === "unreadable") return null;
  const { style } = game.rules;
  return (
    <span data-testid="dominoes-status" lang={language}>
      {STYLE_NAMES[language][style] ?? style} · {HAND[language]} {game.handNumber + 1}
    </span>
  );
}

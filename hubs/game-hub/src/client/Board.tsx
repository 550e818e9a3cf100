import { Button } from "@game-hub/ui-kit";
import { useEffect, useState } from "react";
import type { View } from "../generated/wire.js";
import type { UnreadableView } from "../unreadable.js";
import { Contained } from "./Contained.js";
import type { BoardProps } from "./contract.js";
import { Match } from "./Match.js";
import { useChoices } from "./settings.js";
import { loadBoard } from "./wasm.js";
import { WORDS } from "./words.js";

/** Fetches the WebAssembly, then draws the match. */
export default function Board({ game, ...props }: BoardProps<View | UnreadableView>) {
  const { language } = useChoices();
  const words = WORDS[language];
  const [wasm, setWasm] = useState<"loading" | "ready" | "failed">("loading");
  useEffect(() => {
    if (wasm !== "loading") return;
    loadBoard().then(
      () => {
        setWasm("ready");
      },
      () => {
        setWasm("failed");
      },
    );
  }, [wasm]);

  function content() {
    if (game.status === "unreadable") return <p role="alert">{words.unreadable}</p>;
    if (wasm === "loading") return <p role="status">{words.loading}</p>;
    if (wasm === "failed") {
      const retry = () => {
        setWasm("loading");
      };
      return (
        <p role="alert">
          {words.notDownloaded} <Button onClick={retry}>{words.tryAgain}</Button>
        </p>
      );
    }
    // A rematch arrives as new props, with its version back at 0: the key starts it afresh.
    return (
      <Contained key={game.id} apology={words.notDrawn}>
        <Match {...props} game={game} />
      </Contained>
    );
  }

  return <div lang={language}>{content()}</div>;
}

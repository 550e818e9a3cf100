import { Button } from "@game-hub/ui-kit";
import { useEffect, useState } from "react";
import type { ViewOf } from "../games.js";
import type { UnreadableView } from "../unreadable.js";
import { ErrorBoundary } from "./ErrorBoundary.js";
import type { AnyBoardProps } from "./contract.js";
import { Match } from "./Match.js";
import { useSettings } from "./settings.js";
import { loadBoard } from "./wasm.js";
import { MESSAGES } from "./messages.js";

/** Fetches the WebAssembly, then draws the match. */
export default function Board({ game, ...props }: AnyBoardProps<ViewOf | UnreadableView>) {
  const { language } = useSettings();
  const messages = MESSAGES[language];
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
    if (game.status === "unreadable") return <p role="alert">{messages.unreadable}</p>;
    if (wasm === "loading") return <p role="status">{messages.loading}</p>;
    if (wasm === "failed") {
      const retry = () => {
        setWasm("loading");
      };
      return (
        <p role="alert">
          {messages.notDownloaded} <Button onClick={retry}>{messages.tryAgain}</Button>
        </p>
      );
    }
    // A rematch arrives as new props, with its version back at 0: the key starts it afresh.
    return (
      <ErrorBoundary key={game.id} message={messages.notDrawn}>
        <Match {...props} game={game} />
      </ErrorBoundary>
    );
  }

  return <div lang={language}>{content()}</div>;
}

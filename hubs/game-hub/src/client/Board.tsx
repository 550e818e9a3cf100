import { Button, GameOver, apiUrl } from "@game-hub/ui-kit";
import { useEffect, useState } from "react";
import type { View } from "../generated/wire.js";
import { About } from "./About.js";
import { Contained } from "./Contained.js";
import type { BoardProps } from "./contract.js";
import { Felt } from "./Felt.js";
import { ownSeats } from "./seats.js";
import { useChoices } from "./settings.js";
import { useOwnView } from "./useOwnView.js";
import { useSendMove } from "./useSendMove.js";
import { useShownView } from "./useShownView.js";
import { loadBoard } from "./wasm.js";

/** Fetches the WebAssembly, then draws the match. */
export default function Board(props: BoardProps) {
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

  if (wasm === "ready") {
    // A rematch arrives as new props, with its version back at 0: the key starts it afresh.
    return (
      <Contained key={props.game.id}>
        <Match {...props} />
      </Contained>
    );
  }
  if (wasm === "loading") return <p role="status">Setting the table…</p>;
  const retry = () => {
    setWasm("loading");
  };
  return (
    <p role="alert">
      The dominoes table could not be downloaded. <Button onClick={retry}>Try again</Button>
    </p>
  );
}

function Match(props: BoardProps) {
  useOwnView(props);
  const view = useShownView(props);
  const sendMove = useSendMove(props);
  const [choices, choose] = useChoices();
  const [settled, setSettled] = useState<number>();

  const busy = props.busy || props.game.version > view.version;
  const scene = { view, drives: ownSeats(props), bots: props.bots, busy, choices };
  return (
    <>
      {view.status === "ended" && settled === view.version && (
        <Ending view={view} onLeave={props.onLeave} />
      )}
      <Felt scene={scene} onMove={sendMove} onSettled={setSettled} />
      <About view={view} choices={choices} choose={choose} />
    </>
  );
}

function Ending({ view, onLeave }: { view: View; onLeave: () => void }) {
  const winners = view.players.filter(({ id }) => view.winnerIds.includes(id));
  return (
    <GameOver winnerNames={winners.map(({ name }) => name)} onNewGame={onLeave}>
      <a
        href={apiUrl(`/games/${view.id}/dominoes/record`)}
        download="dominoes-match.json"
        style={{ textDecoration: "underline" }}
      >
        Download the match, with the secret that dealt it
      </a>
    </GameOver>
  );
}

import { GameOver, apiUrl } from "@game-hub/ui-kit";
import { useEffect, useRef, useState, type CSSProperties } from "react";
import type { View } from "../generated/wire.js";
import { About } from "./About.js";
import type { BoardProps } from "./contract.js";
import { FairPlay } from "./FairPlay.js";
import { Felt } from "./Felt.js";
import { ownSeats } from "./seats.js";
import { useChoices } from "./settings.js";
import { useEvidence } from "./useEvidence.js";
import { useHeightLeft } from "./useHeightLeft.js";
import { useOwnView } from "./useOwnView.js";
import { useSendMove } from "./useSendMove.js";
import { useShownView } from "./useShownView.js";
import { describeTable } from "./wasm.js";
import { WORDS, type Words } from "./words.js";

const COLUMN: CSSProperties = { display: "flex", flexDirection: "column", gap: 8 };
const NOTE: CSSProperties = { margin: 0, fontSize: "0.875rem" };

/** One match. The WebAssembly must have been loaded. */
export function Match(props: BoardProps) {
  useOwnView(props);
  const view = useShownView(props);
  const sendMove = useSendMove(props);
  const choices = useChoices();
  const [settled, setSettled] = useState<number>();
  const [column, minHeight] = useHeightLeft();
  const drives = ownSeats(props);
  const evidence = useEvidence(view, drives, choices.language);

  const words = WORDS[choices.language];
  const table = describeTable(view, choices);
  const fitted = [
    table.fitted.includes("teams") && words.alone(table.style, view.players.length),
    table.fitted.includes("tiles") && words.fewerTiles(view.rules.settings.tiles ?? ""),
  ]
    .filter(Boolean)
    .join(" ");
  const busy = props.busy || props.game.version > view.version;
  const scene = { view, drives, bots: props.bots, colors: props.colors, busy, choices };
  return (
    <>
      <div ref={column} style={{ ...COLUMN, minHeight }}>
        {evidence && evidence.commitment !== view.commitment && (
          <p role="alert" style={NOTE}>
            {words.changed}
          </p>
        )}
        {fitted && view.handNumber === 0 && (
          <p role="note" style={NOTE}>
            {fitted}
          </p>
        )}
        {view.status === "ended" && settled === view.version && (
          <Ending view={view} words={words} onLeave={props.onLeave} />
        )}
        <Felt scene={scene} onMove={sendMove} onSettled={setSettled} />
      </div>
      <About table={table} fitted={fitted}>
        {evidence && <FairPlay view={view} evidence={evidence} />}
      </About>
    </>
  );
}

function Ending({ view, words, onLeave }: { view: View; words: Words; onLeave: () => void }) {
  const card = useRef<HTMLDivElement>(null);
  // The middle of the screen is clear of the hub's sticky header, whatever its height.
  useEffect(() => {
    card.current?.scrollIntoView({ block: "center" });
  }, []);
  const winners = view.players.filter(({ id }) => view.winnerIds.includes(id));
  return (
    <div ref={card}>
      <GameOver winnerNames={winners.map(({ name }) => name)} onNewGame={onLeave}>
        <a
          href={apiUrl(`/games/${view.id}/dominoes/record`)}
          download="dominoes-match.json"
          style={{ textDecoration: "underline" }}
        >
          {words.download}
        </a>
      </GameOver>
    </div>
  );
}

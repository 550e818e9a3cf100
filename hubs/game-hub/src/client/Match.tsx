import { GameOver, apiUrl } from "@game-hub/ui-kit";
import { useEffect, useRef, useState, type CSSProperties } from "react";
import { gameOf, type ViewOf } from "../games.js";
import { TableDetails } from "./TableDetails.js";
import type { AnyBoardProps } from "./contract.js";
import { FairPlay } from "./FairPlay.js";
import { WasmBoard } from "./WasmBoard.js";
import { ownSeats } from "./seats.js";
import { useSettings } from "./settings.js";
import { useEvidence } from "./useEvidence.js";
import { useRemainingHeight } from "./useRemainingHeight.js";
import { useOwnView } from "./useOwnView.js";
import { useSendMove } from "./useSendMove.js";
import { useShownView } from "./useShownView.js";
import { describeTable } from "./wasm.js";
import { MESSAGES, type Messages } from "./messages.js";

const COLUMN: CSSProperties = { display: "flex", flexDirection: "column", gap: 8 };
const NOTE: CSSProperties = { margin: 0, fontSize: "0.875rem" };

/** One match. The WebAssembly must have been loaded. */
export function Match(props: AnyBoardProps) {
  useOwnView(props);
  const view = useShownView(props);
  const sendMove = useSendMove(props);
  const settings = useSettings();
  const [settled, setSettled] = useState<number>();
  const [column, minHeight] = useRemainingHeight();
  const drives = ownSeats(props);
  const evidence = useEvidence(view, drives, settings.language);

  const messages = MESSAGES[settings.language];
  const table = describeTable(view, settings);
  const adjustments = [
    table.adjustments.includes("teams") && messages.alone(table.style, view.players.length),
    table.adjustments.includes("tiles") && messages.fewerTiles(view.rules.settings.tiles ?? ""),
  ]
    .filter(Boolean)
    .join(" ");
  const busy = props.busy || props.game.version > view.version;
  const inputs = { view, drives, bots: props.bots, colors: props.colors, busy, settings };
  return (
    <>
      <div ref={column} style={{ ...COLUMN, minHeight }}>
        {evidence && evidence.commitment !== view.commitment && (
          <p role="alert" style={NOTE}>
            {messages.changed}
          </p>
        )}
        {adjustments && view.handNumber === 0 && (
          <p role="note" style={NOTE}>
            {adjustments}
          </p>
        )}
        {view.status === "ended" && settled === view.version && (
          <GameOverCard view={view} messages={messages} onLeave={props.onLeave} />
        )}
        <WasmBoard inputs={inputs} onMove={sendMove} onSettled={setSettled} />
      </div>
      <TableDetails table={table} adjustments={adjustments}>
        {evidence && <FairPlay view={view} evidence={evidence} />}
      </TableDetails>
    </>
  );
}

function GameOverCard({
  view,
  messages,
  onLeave,
}: {
  view: ViewOf;
  messages: Messages;
  onLeave: () => void;
}) {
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
          href={apiUrl(`/games/${view.id}/${gameOf(view)}/record`)}
          download="dominoes-match.json"
          style={{ textDecoration: "underline" }}
        >
          {messages.download}
        </a>
      </GameOver>
    </div>
  );
}

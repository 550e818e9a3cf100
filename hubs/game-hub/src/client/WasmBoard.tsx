import { useEffect, useLayoutEffect, useRef, type CSSProperties } from "react";
import { gameOf, type ViewOf } from "../games.js";
import type { Seat } from "../generated/wire.js";
import type { Settings } from "./settings.js";
import type { Move } from "./useSendMove.js";
import { MountedBoard } from "./wasm.js";

/** The frame takes what is left of its column, down to the least that the Dioxus Board can be. */
const FRAME: CSSProperties = {
  position: "relative",
  flex: "1 0 190px",
  borderRadius: "0.75rem",
  overflow: "hidden",
  isolation: "isolate",
};

interface WasmBoardProps {
  /** What `BoardInputs` in the Rust crate reads. */
  readonly inputs: {
    view: ViewOf;
    drives: readonly Seat[];
    bots: readonly Seat[];
    colors: Readonly<Record<string, string>> | undefined;
    busy: boolean;
    settings: Settings;
  };
  readonly onMove: (move: Move) => void;
  /** Every move up to this version has been played out. */
  readonly onSettled: (version: number) => void;
}

/** Owns the one element that Dioxus draws in. The WebAssembly must have been loaded. */
export function WasmBoard({ inputs, onMove, onSettled }: WasmBoardProps) {
  const game = gameOf(inputs.view);
  const frame = useRef<HTMLDivElement>(null);
  const table = useRef<MountedBoard>(null);
  const handlers = useRef({ onMove, onSettled });
  useLayoutEffect(() => {
    handlers.current = { onMove, onSettled };
  });

  useEffect(() => {
    // Dioxus never lets go of its root, so each mount gets a child that can be thrown away.
    const root = document.createElement("div");
    Object.assign(root.style, { position: "absolute", inset: "0" });
    frame.current?.append(root);
    const mounted = new MountedBoard(
      game,
      root,
      (move: string) => {
        handlers.current.onMove(JSON.parse(move) as Move);
      },
      (version: number) => {
        handlers.current.onSettled(version);
      },
    );
    table.current = mounted;
    return () => {
      mounted.free();
      root.remove();
    };
  }, [game]);

  const text = JSON.stringify(inputs);
  useEffect(() => {
    table.current?.show(text);
  }, [game, text]);

  return <div ref={frame} style={FRAME} data-testid="dominoes-board" />;
}

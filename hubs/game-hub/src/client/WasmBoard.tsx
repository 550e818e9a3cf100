import { useEffect, useLayoutEffect, useRef, type CSSProperties } from "react";
import type { Seat, View } from "../generated/wire.js";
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
    view: View;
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
  }, []);

  const text = JSON.stringify(inputs);
  useEffect(() => {
    table.current?.show(text);
  }, [text]);

  return <div ref={frame} style={FRAME} data-testid="dominoes-board" />;
}

import { Button } from "@game-hub/ui-kit";
import { useRef, useState, type CSSProperties } from "react";

const DIGITS: CSSProperties = {
  display: "block",
  maxWidth: "32ch",
  margin: "0.5rem 0",
  wordBreak: "break-all",
  userSelect: "all",
  WebkitUserSelect: "all",
};

/** The whole commitment, to copy. A part of it would bind nobody: two secrets can share that. */
export function FairPlay({ commitment }: { readonly commitment: string }) {
  const digits = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(commitment);
      setOutcome("Copied.");
    } catch {
      // A hub on plain HTTP has no clipboard.
      if (digits.current) getSelection()?.selectAllChildren(digits.current);
      setOutcome("Selected: copy it with your browser’s own Copy.");
    }
  }

  return (
    <>
      <p>
        One secret fixes every deal of this match, and these 64 digits commit the hub to it. Copy
        them before your first move.
      </p>
      <code ref={digits} style={DIGITS} data-testid="dominoes-commitment">
        {commitment}
      </code>
      <p>
        <Button onClick={() => void copy()}>Copy</Button> <span role="status">{outcome}</span>
      </p>
      <p>When the match ends, download it and check it against the digits that you copied:</p>
      <p>
        <code>
          dominoes verify dominoes-match.json{" "}
          <span style={{ whiteSpace: "nowrap" }}>--commitment DIGITS</span>
        </code>
      </p>
    </>
  );
}

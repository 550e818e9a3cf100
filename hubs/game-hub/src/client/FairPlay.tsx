import { Button, apiUrl } from "@game-hub/ui-kit";
import { useRef, useState, type CSSProperties } from "react";
import { check } from "../generated/board.js";
import { gameOf, type ViewOf } from "../games.js";
import { useSettings } from "./settings.js";
import type { Evidence } from "./useEvidence.js";
import { MESSAGES } from "./messages.js";

const DIGITS: CSSProperties = {
  display: "block",
  maxWidth: "32ch",
  margin: "0.5rem 0",
  wordBreak: "break-all",
  userSelect: "all",
  WebkitUserSelect: "all",
};
const PARAGRAPH: CSSProperties = { margin: "0 0 0.5rem" };
const MARKS = { true: "✓", unproven: "?", false: "✗" };

interface Finding {
  readonly holds: keyof typeof MARKS;
  readonly text: string;
}

interface Report extends Finding {
  readonly secret: string | null;
  readonly findings: readonly Finding[];
}

interface FairPlayProps {
  readonly view: ViewOf;
  readonly evidence: Evidence;
}

/** Shows the whole commitment, since a part of it would bind nobody, and at the end the check. */
export function FairPlay({ view, evidence }: FairPlayProps) {
  const messages = MESSAGES[useSettings().language];
  const digits = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "selected">();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(evidence.commitment);
      setOutcome("copied");
    } catch {
      // A hub on plain HTTP has no clipboard.
      if (digits.current) getSelection()?.selectAllChildren(digits.current);
      setOutcome("selected");
    }
  }

  return (
    <>
      <p style={PARAGRAPH}>
        {messages.commitment} {messages.keptSince(evidence.since)}{" "}
        {!evidence.saved && messages.notKept}
      </p>
      <code ref={digits} style={DIGITS} data-testid="dominoes-commitment">
        {evidence.commitment}
      </code>
      <p style={PARAGRAPH}>
        <Button onClick={() => void copy()}>{messages.copy}</Button>{" "}
        <span role="status">{outcome && messages[outcome]}</span>
      </p>
      <p style={PARAGRAPH}>{evidence.secretHolder}</p>
      {view.status === "ended" ? (
        <Check view={view} evidence={evidence} />
      ) : (
        <p style={PARAGRAPH}>{messages.notYet}</p>
      )}
    </>
  );
}

function Check({ view, evidence }: FairPlayProps) {
  const { language } = useSettings();
  const messages = MESSAGES[language];
  const [report, setReport] = useState<Report | "unread">();

  async function run(): Promise<void> {
    try {
      const reply = await fetch(apiUrl(`/games/${view.id}/${gameOf(view)}/record`));
      const report = check(gameOf(view), evidence.text, await reply.text(), language);
      setReport(JSON.parse(report) as Report);
    } catch {
      setReport("unread");
    }
  }

  return (
    <>
      <p style={PARAGRAPH}>
        <Button onClick={() => void run()}>{messages.check}</Button>
      </p>
      <div role="status" data-testid="dominoes-verdict">
        {report === "unread" && <p style={PARAGRAPH}>{messages.notChecked}</p>}
        {typeof report === "object" && (
          <p style={{ ...PARAGRAPH, fontWeight: 600 }} data-holds={report.holds}>
            {report.text}
          </p>
        )}
      </div>
      {typeof report === "object" && (
        <>
          <ul style={{ ...PARAGRAPH, padding: 0, listStyle: "none" }}>
            {report.findings.map(({ holds, text }, place) => (
              <li key={place}>
                <span aria-hidden="true">{MARKS[holds]}</span> {text}
              </li>
            ))}
          </ul>
          {report.secret && (
            <p style={PARAGRAPH}>
              {messages.secret}
              <code style={DIGITS}>{report.secret}</code>
            </p>
          )}
        </>
      )}
    </>
  );
}

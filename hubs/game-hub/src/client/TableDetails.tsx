// What is under the table: its rules as text, its commitment, and the player's settings.
import type { CSSProperties, ReactNode } from "react";
import { changeSettings, useSettings } from "./settings.js";
import type { TableDescription } from "./wasm.js";
import { MESSAGES, type Messages } from "./messages.js";

const SWITCHES = [
  "talk",
  "sound",
  "music",
  "tilted",
  "colouredPips",
  "colouredNines",
  "bigTiles",
  "numerals",
] as const;

/** The Board leaves these out of its preferences while they have their defaults. */
const OMITTED_DEFAULTS = { everyPlay: null, colouredNines: true, numerals: false };

/** Each menu's id, and its values with their names. */
function menus(
  messages: Messages,
): ["language" | "speed" | "hints" | "everyPlay", [unknown, string][]][] {
  const speeds = ["slow", "normal", "fast", "instant"] as const;
  // prettier-ignore
  return [
    ["language", [["en", "English"], ["es", "Español"]]],
    ["speed", speeds.map((speed) => [speed, messages[speed]])],
    ["hints", [[null, messages.byStyle], [true, messages.on], [false, messages.off]]],
    ["everyPlay", [[null, messages.byStyle], [true, messages.on], [false, messages.off]]],
  ];
}

const SUMMARY: CSSProperties = { cursor: "pointer", lineHeight: "2.75rem", fontWeight: 600 };
const FIELDS: CSSProperties = { display: "flex", flexWrap: "wrap", columnGap: "1.5rem" };
const FIELD: CSSProperties = {
  display: "flex",
  alignItems: "center",
  gap: 8,
  minHeight: "2.75rem",
};

interface TableDetailsProps {
  readonly table: TableDescription;
  /** How the table differs from a style that did not fit it. */
  readonly adjustments: string;
  /** What goes under "Fair play". */
  readonly children: ReactNode;
}

export function TableDetails({ table, adjustments, children }: TableDetailsProps) {
  const { language } = useSettings();
  const messages = MESSAGES[language];
  return (
    <>
      <details>
        <summary style={SUMMARY}>{messages.fairPlay}</summary>
        {children}
      </details>
      <details>
        <summary style={SUMMARY}>{messages.rules}</summary>
        {adjustments && <p style={{ margin: "0 0 0.5rem" }}>{adjustments}</p>}
        {table.rules.map(({ title, text }) => (
          <p key={title} style={{ margin: "0 0 0.5rem" }}>
            <b>{title}.</b> {text}
          </p>
        ))}
      </details>
      <details>
        <summary style={SUMMARY}>{messages.settings}</summary>
        <SettingsForm
          settings={{ ...OMITTED_DEFAULTS, ...table.preferences, language }}
          messages={messages}
        />
      </details>
    </>
  );
}

function SettingsForm({
  settings,
  messages,
}: {
  settings: Record<string, unknown>;
  messages: Messages;
}) {
  return (
    <div style={FIELDS}>
      {menus(messages).map(([id, values]) => (
        <label key={id} style={FIELD}>
          {messages[id]}
          <select
            value={values.findIndex(([value]) => value === settings[id])}
            onChange={({ target }) => {
              changeSettings({ [id]: values[target.selectedIndex]?.[0] });
            }}
          >
            {values.map(([, name], index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
      ))}
      {SWITCHES.map((id) => (
        <label key={id} style={FIELD}>
          <input
            type="checkbox"
            checked={settings[id] === true}
            onChange={({ target }) => {
              changeSettings({ [id]: target.checked });
            }}
          />
          {messages[id]}
        </label>
      ))}
    </div>
  );
}

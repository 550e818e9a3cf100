// Under the table: its rules in words, its commitment, and the player's settings.
import type { CSSProperties, ReactNode } from "react";
import { choose, useChoices } from "./settings.js";
import type { Description } from "./wasm.js";
import { WORDS, type Words } from "./words.js";

const SWITCHES = [
  "talk",
  "sound",
  "music",
  "tilted",
  "colouredPips",
  "colouredNines",
  "bigTiles",
] as const;

/** The Board leaves these out of its preferences while they are as they came. */
const UNSTATED = { everyPlay: null, colouredNines: true };

/** Each menu's id, and its values with their names. */
function menus(
  words: Words,
): ["language" | "speed" | "hints" | "everyPlay", [unknown, string][]][] {
  const speeds = ["slow", "normal", "fast", "instant"] as const;
  // prettier-ignore
  return [
    ["language", [["en", "English"], ["es", "Español"]]],
    ["speed", speeds.map((speed) => [speed, words[speed]])],
    ["hints", [[null, words.byStyle], [true, words.on], [false, words.off]]],
    ["everyPlay", [[null, words.byStyle], [true, words.on], [false, words.off]]],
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

interface AboutProps {
  readonly table: Description;
  /** How the table differs from a style that did not fit it. */
  readonly fitted: string;
  /** What goes under "Fair play". */
  readonly children: ReactNode;
}

export function About({ table, fitted, children }: AboutProps) {
  const { language } = useChoices();
  const words = WORDS[language];
  return (
    <>
      <details>
        <summary style={SUMMARY}>{words.fairPlay}</summary>
        {children}
      </details>
      <details>
        <summary style={SUMMARY}>{words.rules}</summary>
        {fitted && <p style={{ margin: "0 0 0.5rem" }}>{fitted}</p>}
        {table.rules.map(({ title, text }) => (
          <p key={title} style={{ margin: "0 0 0.5rem" }}>
            <b>{title}.</b> {text}
          </p>
        ))}
      </details>
      <details>
        <summary style={SUMMARY}>{words.settings}</summary>
        <Settings choices={{ ...UNSTATED, ...table.preferences, language }} words={words} />
      </details>
    </>
  );
}

function Settings({ choices, words }: { choices: Record<string, unknown>; words: Words }) {
  return (
    <div style={FIELDS}>
      {menus(words).map(([id, values]) => (
        <label key={id} style={FIELD}>
          {words[id]}
          <select
            value={values.findIndex(([value]) => value === choices[id])}
            onChange={({ target }) => {
              choose({ [id]: values[target.selectedIndex]?.[0] });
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
            checked={choices[id] === true}
            onChange={({ target }) => {
              choose({ [id]: target.checked });
            }}
          />
          {words[id]}
        </label>
      ))}
    </div>
  );
}

// Under the table: its rules in words, its commitment, and the player's settings.
import { useState, type CSSProperties } from "react";
import type { View } from "../generated/wire.js";
import { FairPlay } from "./FairPlay.js";
import type { Choices } from "./settings.js";
import { describeTable } from "./wasm.js";

const SWITCHES = {
  talk: "Table talk",
  sound: "Sound",
  music: "Music",
  tilted: "Tilted table",
  colouredPips: "Coloured pips",
  bigTiles: "Big tiles",
};

/** Each menu's label, then its values with their names. */
const MENUS: Record<string, [string, ...[unknown, string][]]> = {
  language: ["Language", ["en", "English"], ["es", "Español"]],
  speed: [
    "Speed",
    ["slow", "Slow"],
    ["normal", "Normal"],
    ["fast", "Fast"],
    ["instant", "Instant"],
  ],
  hints: ["Hints", [null, "As suits the style"], [true, "On"], [false, "Off"]],
};

const SUMMARY: CSSProperties = { cursor: "pointer", lineHeight: "2.75rem", fontWeight: 600 };
const FIELDS: CSSProperties = { display: "flex", flexWrap: "wrap", columnGap: "1.5rem" };
const FIELD: CSSProperties = {
  display: "flex",
  alignItems: "center",
  gap: 8,
  minHeight: "2.75rem",
};

interface AboutProps {
  readonly view: View;
  readonly choices: Choices;
  readonly choose: (change: Choices) => void;
}

export function About({ view, choices, choose }: AboutProps) {
  const { language, preferences, rules } = describeTable(view, choices);
  const [commitment] = useState(view.commitment);
  return (
    <>
      {view.commitment !== commitment && (
        <p role="alert">
          The hub has changed this match’s commitment, so these are not the deals that it promised.
          Fair play has the first one.
        </p>
      )}
      <details>
        <summary style={SUMMARY}>Fair play</summary>
        <FairPlay commitment={commitment} />
      </details>
      <details>
        <summary style={SUMMARY}>This table’s rules</summary>
        {rules.map(({ title, text }) => (
          <p key={title} lang={language} style={{ margin: "0 0 0.5rem" }}>
            <b>{title}.</b> {text}
          </p>
        ))}
      </details>
      <details>
        <summary style={SUMMARY}>Table settings</summary>
        <Settings choices={{ ...preferences, language }} choose={choose} />
      </details>
    </>
  );
}

function Settings({ choices, choose }: Omit<AboutProps, "view">) {
  return (
    <div style={FIELDS}>
      {Object.entries(MENUS).map(([id, [label, ...values]]) => (
        <label key={id} style={FIELD}>
          {label}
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
      {Object.entries(SWITCHES).map(([id, label]) => (
        <label key={id} style={FIELD}>
          <input
            type="checkbox"
            checked={choices[id] === true}
            onChange={({ target }) => {
              choose({ [id]: target.checked });
            }}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

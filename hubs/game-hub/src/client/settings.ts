// How this browser's player likes the table.
import { useState } from "react";

/** The number is the format's version. */
const KEY = "game-hub-dominoes/settings/1";

/** The Board's preferences, and its language. What is left out takes the Board's default. */
export type Choices = Readonly<Record<string, unknown>>;

export function useChoices(): [Choices, (change: Choices) => void] {
  const [choices, setChoices] = useState(load);
  const choose = (change: Choices) => {
    const next = { ...choices, ...change };
    setChoices(next);
    try {
      localStorage.setItem(KEY, JSON.stringify(next));
    } catch {
      // Where storage is refused, the choice lasts as long as the page.
    }
  };
  return [{ language: navigator.language, ...choices }, choose];
}

function load(): Choices {
  try {
    return { ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as Choices) };
  } catch {
    return {};
  }
}

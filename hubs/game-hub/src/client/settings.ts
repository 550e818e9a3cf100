// The player's settings in this browser. The Board and the hub's status line share them.
import { useMemo, useSyncExternalStore } from "react";

/** The number is the format's version. */
const KEY = "game-hub-dominoes/settings/1";

export type Language = "en" | "es";

/** The Board's preferences, and its language. What is left out takes the Board's default. */
export type Settings = Readonly<Record<string, unknown> & { language: Language }>;

const listeners = new Set<() => void>();
/** Where storage is refused, the settings last as long as the page. */
let unsaved: string | undefined;

export function useSettings(): Settings {
  const text = useSyncExternalStore(subscribe, stored, () => "{}");
  return useMemo(() => {
    const { navigator } = globalThis as { navigator?: Navigator };
    const { language = navigator?.language, ...rest } = parse(text);
    return { ...rest, language: /^es\b/i.test(String(language)) ? "es" : "en" };
  }, [text]);
}

export function changeSettings(change: Readonly<Record<string, unknown>>): void {
  const text = JSON.stringify({ ...parse(stored()), ...change });
  try {
    localStorage.setItem(KEY, text);
    unsaved = undefined;
  } catch {
    unsaved = text;
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function stored(): string {
  try {
    return unsaved ?? localStorage.getItem(KEY) ?? "{}";
  } catch {
    return "{}";
  }
}

function parse(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

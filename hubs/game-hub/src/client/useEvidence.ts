// What this browser has been shown of a match, kept for the check at its end.
import { useEffect, useMemo, useRef, useState } from "react";
import { describeEvidence, observe } from "../generated/board.js";
import { gameOf, type ViewOf } from "../games.js";
import type { Seat } from "../generated/wire.js";
import type { Language } from "./settings.js";

/** The number is the format's version. The match's id and this screen's seats follow. */
const PREFIX = "game-hub-dominoes/evidence/1/";
/** The storage is the hub's, and its other games need room too. */
const MATCHES_KEPT = 50;

interface Stored {
  /** When the witness was last added to, in milliseconds since 1970. */
  readonly at: number;
  readonly witness: unknown;
}

export interface Evidence {
  /** The Rust client's `Witness`, as JSON. */
  readonly text: string;
  readonly saved: boolean;
  /** The commitment as it was first seen, and after how many moves. */
  readonly commitment: string;
  readonly since: number;
  /** A sentence that says who holds the secret. */
  readonly secretHolder: string;
}

/** Notes each view that holds no hand but this screen's own. */
export function useEvidence(
  view: ViewOf,
  seats: readonly Seat[],
  language: Language,
): Evidence | undefined {
  const game = gameOf(view);
  const key = `${PREFIX}${view.id}/${seats.join()}`;
  const isOwn = view.viewerIds.every((seat) => seats.includes(seat));
  const [noted, setNoted] = useState<{ text: string; saved: boolean }>();
  const unsaved = useRef(new Map<string, string>());
  useEffect(() => {
    if (!isOwn) return;
    // Read afresh each time, since another tab may have added to it.
    const before = unsaved.current.get(key) ?? JSON.stringify(load(key)?.witness ?? null);
    const text = observe(game, before, JSON.stringify(view));
    const saved = save(key, text);
    if (saved) unsaved.current.delete(key);
    else unsaved.current.set(key, text);
    setNoted({ text, saved });
  }, [game, key, isOwn, view]);
  return useMemo(
    () =>
      noted && {
        ...(JSON.parse(describeEvidence(game, noted.text, language)) as Evidence),
        ...noted,
      },
    [game, noted, language],
  );
}

function load(key: string): Stored | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") as Stored | null;
  } catch {
    return null;
  }
}

function save(key: string, witness: string): boolean {
  try {
    const keys = Object.keys(localStorage).filter(
      (other) => other.startsWith(PREFIX) && other !== key,
    );
    if (keys.length >= MATCHES_KEPT) {
      const newestFirst = keys.sort((one, other) => (load(other)?.at ?? 0) - (load(one)?.at ?? 0));
      for (const old of newestFirst.slice(MATCHES_KEPT - 1)) localStorage.removeItem(old);
    }
    localStorage.setItem(key, `{"at":${Date.now()},"witness":${witness}}`);
    return true;
  } catch {
    return false;
  }
}

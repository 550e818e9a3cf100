// The calls that take a match's record.
import { badArgument, checkKeys, checkSeed } from "./arguments.js";
import { call } from "./core.js";
import { GameError } from "./error.js";

/** A record, as the object that `reveal` gives or as the text of its file. */
export type MatchRecord = string | object;

/** What `dominoes verify --json` prints. */
export interface Verified {
  readonly verified: true;
  readonly commitment: string;
  /** Whether a commitment was given. Without one, the record has only agreed with itself. */
  readonly compared: boolean;
  readonly hands: number;
}

/** What `dominoes review --json` prints. Hands, moves and seats count from 0. */
export interface Review {
  /** A grade for each move that was a choice. */
  readonly moves: readonly {
    hand: number;
    move: number;
    seat: number;
    played: string;
    best: string;
    loss: number;
    error: number;
    chance_lost: number;
    mistake: boolean;
    reason: string | null;
  }[];
  /** What each deal was worth to each side, and their chances of winning after each move. */
  readonly hands: readonly { deal_points: number[]; deal_wins: number[]; chances: number[][] }[];
  readonly turning_points: readonly { hand: number; move: number; before: number; after: number }[];
}

/**
 * Checks that a record is a whole match dealt from its secret, under the `commitment` that was shown
 * before the first move. Throws a 400 `GameError` if not: `NOT_VERIFIED`, or the record's fault.
 */
export function verify(
  record: MatchRecord,
  options: { readonly commitment?: string } = {},
): Verified {
  checkKeys(options, "the check's options", ["commitment"]);
  // A commitment that was meant to be compared and is undefined must not pass as none.
  if ("commitment" in options && typeof options.commitment !== "string") {
    throw badArgument("`commitment` must be a string of 64 digits");
  }
  const text = recordText(record);
  return call((core) => core.verify(text, options.commitment)) as Verified;
}

/** Grades every choice of a record. It takes seconds, so keep it off a hub's own thread. */
export function review(record: MatchRecord, options: { readonly seed?: number } = {}): Review {
  checkKeys(options, "the review's options", ["seed"]);
  checkSeed(options.seed);
  const text = recordText(record);
  return call((core) => core.review(text, options.seed)) as Review;
}

function recordText(record: unknown): string {
  try {
    return typeof record === "string" ? record : JSON.stringify([record]).slice(1, -1);
  } catch {
    throw new GameError("BAD_RECORD", "the record is nested too deeply, or is not JSON", 400);
  }
}

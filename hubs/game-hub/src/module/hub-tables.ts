// Two things that the hub does not tell a game, read from its own tables. Those are private, so where
// they are missing or differ the answer is "not known", and play goes on without it.
import type { ModuleContext } from "./contract.js";

const REMATCH = "SELECT game_id FROM rematches WHERE new_game_id = ?";
const ABANDONED = "SELECT abandoned_at FROM games WHERE id = ?";

/** Whether `rematchOf` can answer. */
export function knowsRematches(context: ModuleContext): boolean {
  return select(context, REMATCH, "") !== undefined;
}

/** The game that this one is the rematch of. */
export function rematchOf(context: ModuleContext, gameId: string): string | undefined {
  const earlier = select(context, REMATCH, gameId)?.game_id;
  return typeof earlier === "string" ? earlier : undefined;
}

export function isAbandoned(context: ModuleContext, gameId: string): boolean {
  return Boolean(select(context, ABANDONED, gameId)?.abandoned_at);
}

/** The row, which is empty if there is none; undefined if the hub cannot be asked. */
function select(
  { db }: ModuleContext,
  sql: string,
  key: string,
): Record<string, unknown> | undefined {
  try {
    return db ? { ...(db.prepare(sql).get(key) as object | undefined) } : undefined;
  } catch {
    return undefined;
  }
}

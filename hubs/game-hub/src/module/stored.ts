// What the hub reads of a stored state. It does so outside its requests too, where a throw ends its
// process, and for every game at once in its list. So no reading throws, whatever is stored.
import { isRecord } from "../arguments.js";
import { call } from "../core.js";
import { GameError } from "../error.js";
import * as calls from "../game.js";
import type { ActionOf, GameId, ViewOf } from "../games.js";
import type { GameSummary, MoveRecord } from "../generated/wire.js";
import { matchText, stateOf, type GameState } from "../state.js";
import type { UnreadableView } from "../unreadable.js";

export function summarize(state: unknown): GameSummary {
  const { id, turn, status, activePlayerId, players } = fieldsOf(state);
  const seats = (Array.isArray(players) ? players : []).map(fieldsOf);
  return {
    id: text(id),
    turn: count(turn),
    status: status === "ended" ? status : "active",
    activePlayerId: text(activePlayerId) || null,
    players: seats.map((seat) => ({ id: text(seat.id), name: text(seat.name) })),
  };
}

export function versionOf(state: unknown): number {
  return count(fieldsOf(state).version);
}

/** The bots' seats are looked up by the outer id, so they would say nothing of another match. */
export function checkId(state: GameState): void {
  if (fieldsOf(fieldsOf(state).match).id === summarize(state).id) return;
  throw new GameError("BAD_STATE", "the stored match is damaged: it has no match of its id", 500);
}

export function viewFor<Game extends GameId>(
  game: Game,
  state: GameState,
  seats: readonly string[],
): ViewOf<Game> | UnreadableView {
  const view = tryRead(state, () => calls.viewFor(game, state, seats));
  return view ?? { id: summarize(state).id, version: versionOf(state), status: "unreadable" };
}

export function legalActions<Game extends GameId>(
  game: Game,
  state: GameState,
  playerId?: string,
): ActionOf<Game>[] {
  return tryRead(state, () => calls.legalActions(game, state, playerId)) ?? [];
}

export function movesOf(game: GameId, state: GameState): MoveRecord[] {
  const read = () => call((core) => core.movesOf(game, matchText(state))) as MoveRecord[];
  return tryRead(state, read) ?? [];
}

/** A state that cannot be read is kept as it is: it carries its own version. */
export function migrate(game: GameId, state: unknown, from: number): unknown {
  const read = () =>
    stateOf(
      game,
      call((core) => core.migrate(game, matchText(state as GameState), from)),
    );
  return tryRead(state as GameState, read) ?? state;
}

/** The cause of a failure goes to the hub's log, and to no player. */
function tryRead<T>(state: GameState, read: () => T): T | undefined {
  try {
    checkId(state);
    return read();
  } catch (error) {
    const id = JSON.stringify(summarize(state).id);
    console.error(`dominoes: game ${id} cannot be read: ${JSON.stringify(String(error))}`);
    return undefined;
  }
}

function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return isRecord(value) ? value : {};
}

function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}

function count(value: unknown): number {
  return typeof value === "number" ? value : 0;
}

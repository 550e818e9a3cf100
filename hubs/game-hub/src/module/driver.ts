// The bot driver. The hub answers nobody while a tick runs, so each tick does only so much.
import { call, toWord } from "../core.js";
import { applyAction } from "../game.js";
import type { Action } from "../generated/wire.js";
import { matchText, type GameState } from "../state.js";
import type { BotDriver, ModuleContext } from "./contract.js";
import { isAbandoned } from "./hub-tables.js";
import { checkId } from "./stored.js";

const MOVES_IN_A_TICK = 32;
/** At a table with no person: about what the Board takes to show a move, and a hand's result. */
const MOVE_MILLIS = 1200;
const RESULT_MILLIS = 8000;

/** Its `tick` never throws: from a timer, that would end the hub's process. */
export function createBotDriver(context: ModuleContext): BotDriver {
  /** The games that have a timer running. */
  const waiting = new Set<string>();

  function run(gameId: string, { due }: { due: boolean }): void {
    try {
      if (due && isAbandoned(context, gameId)) return;
      const state = context.games.get(gameId) as GameState | undefined;
      const bots = context.botSeats.listForGame(gameId);
      if (!state || !botOnTurn(state, bots)) return;
      checkId(state);
      if (bots.length < state.players.length) answerPeople(state, bots);
      else if (due) playToWatchers(state, bots);
      else later(gameId, MOVE_MILLIS);
    } catch (error) {
      // The next request ticks again.
      console.error(`dominoes: the bots of game ${gameId} have stopped`, error);
    }
  }

  /**
   * Plays until a person is on turn, or a second hard or master bot might have to search. Where it
   * stops can be seen, so that depends on the moves made and never on whether a bot had a choice.
   */
  function answerPeople(from: GameState, bots: readonly string[]): void {
    const levels = context.botSeats.difficultiesForGame(from.id);
    let [state, searched] = [from, false];
    for (let moves = 0; moves < MOVES_IN_A_TICK; moves++) {
      const seat = botOnTurn(state, bots);
      if (!seat) break;
      const searches = levels[seat] === "hard" || levels[seat] === "master";
      if (searches && searched) break;
      const action = choose(state, seat);
      searched ||= searches && action.type === "play";
      state = applyAction(state, seat, action);
    }
    context.games.update(state);
    // A hotseat socket follows the seat on turn, so nothing is pushed while that is a bot's.
    if (botOnTurn(state, bots)) later(state.id, 0);
    else context.pushGame(state.id, state);
  }

  function playToWatchers(before: GameState, bots: readonly string[]): void {
    const seat = botOnTurn(before, bots) ?? "";
    const state = applyAction(before, seat, choose(before, seat));
    context.games.update(state);
    context.pushGame(state.id, state);
    if (state.status === "ended") return;
    later(state.id, state.turn > before.turn ? RESULT_MILLIS : MOVE_MILLIS);
  }

  function choose(state: GameState, seat: string): Action {
    const level = context.botSeats.difficultiesForGame(state.id)[seat] ?? "normal";
    const seed = toWord(context.rng());
    return call((core) => core.botMove(matchText(state), seat, level, seed)) as Action;
  }

  function later(gameId: string, millis: number): void {
    if (waiting.has(gameId)) return;
    waiting.add(gameId);
    const timer = setTimeout(() => {
      waiting.delete(gameId);
      run(gameId, { due: true });
    }, millis);
    // A table that is only being shown must not keep a hub from closing.
    if (millis > 0) (timer as unknown as { unref?: () => void }).unref?.();
  }

  return {
    tick(gameId) {
      run(gameId, { due: false });
    },
  };
}

function botOnTurn({ activePlayerId }: GameState, bots: readonly string[]): string | undefined {
  return bots.find((seat) => seat === activePlayerId);
}

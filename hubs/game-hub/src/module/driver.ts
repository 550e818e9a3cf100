// The bot driver. The hub answers nobody while a tick runs, so each tick does only so much.
import { call, toWord } from "../core.js";
import type { View } from "../generated/wire.js";
import { matchText, stateOf, type GameState } from "../state.js";
import type { BotDriver, ModuleContext } from "./contract.js";

/** The work of one tick, in moves that need no search. */
const TICK_BUDGET = 32;
/** What a choice costs a hard bot: three of them, a round of the table, fit in a tick. */
const SEARCH_COST = 10;

/** A bot's turn, as the Rust module asks it. `view` is JSON. */
interface BotRequest {
  readonly level: string;
  readonly view: string;
}

export function createBotDriver(context: ModuleContext): BotDriver {
  const waiting = new Set<string>();

  function tick(gameId: string): void {
    const before = context.games.get(gameId) as GameState | undefined;
    const bots = context.botSeats.listForGame(gameId);
    if (before?.status !== "active" || !botOnTurn(before, bots)) return;

    const after = playBots(context, before, bots);
    context.games.update(after);
    // A hotseat socket follows the seat on turn, so nothing is pushed while that is a bot's.
    if (botOnTurn(after, bots)) tickSoon(gameId);
    else context.pushGame(gameId, after);
  }

  function tickSoon(gameId: string): void {
    if (waiting.has(gameId)) return;
    waiting.add(gameId);
    setTimeout(() => {
      waiting.delete(gameId);
      try {
        tick(gameId);
      } catch (error) {
        // Thrown from a timer, it would end the hub's process. The next request ticks again.
        console.error(`dominoes: the bots of game ${gameId} have stopped`, error);
      }
    });
  }

  return { tick };
}

function botOnTurn({ activePlayerId }: GameState, bots: readonly string[]): string | undefined {
  return bots.find((seat) => seat === activePlayerId);
}

function playBots(context: ModuleContext, from: GameState, bots: readonly string[]): GameState {
  const levels = context.botSeats.difficultiesForGame(from.id);
  let [state, budget] = [from, TICK_BUDGET];
  for (let seat = botOnTurn(state, bots); seat; seat = botOnTurn(state, bots)) {
    const request = ask(state, seat, levels[seat] ?? "normal", toWord(context.rng()));
    budget -= needsSearch(request) ? SEARCH_COST : 1;
    if (budget < 0) break;
    state = answer(state, request);
  }
  return state;
}

function ask(state: GameState, seat: string, level: string, seed: number): BotRequest {
  return call((core) => core.botRequest(matchText(state), seat, level, seed)) as BotRequest;
}

function needsSearch({ level, view }: BotRequest): boolean {
  return level === "hard" && (JSON.parse(view) as View).legalActions.length > 1;
}

function answer(state: GameState, request: BotRequest): GameState {
  return stateOf(call((core) => core.answerBot(matchText(state), JSON.stringify(request))));
}

// The bot driver. The hub answers nobody while a tick runs, so a tick makes only the moves that need
// no search. Hard and master lay their tiles from other threads, after a fixed delay.
import { call, toUint32 } from "../core.js";
import { applyAction, legalActions, viewFor } from "../game.js";
import type { ActionOf, GameId } from "../games.js";
import { matchText, type GameState } from "../state.js";
import type { BotDriver, ModuleContext } from "./contract.js";
import { isAbandoned } from "./hub-tables.js";
import { enqueue } from "./search-pool.js";
import { checkId } from "./stored.js";

const MOVES_IN_A_TICK = 32;
/** A table with no person pauses for about as long as the Board shows a move, or a result. */
const MOVE_MILLIS = 1200;
const RESULT_MILLIS = 8000;
/** The delay of each level that searches, which is longer than nearly all of its searches. */
const SEARCH_DELAY_MILLIS = new Map([
  ["hard", 200],
  ["master", 1200],
]);

/** A game with a bot on turn. */
interface BotTurn {
  readonly state: GameState;
  readonly seat: string;
  readonly level: string;
  readonly hasPerson: boolean;
  /** The delay in milliseconds, or 0 if the move needs no search. */
  readonly delay: number;
}

/** The driver's `tick` never throws: from a timer, that would end the hub's process. */
export function createBotDriver(game: GameId, context: ModuleContext): BotDriver {
  /** The games that wait for a timer or a search. */
  const waiting = new Set<string>();

  function turnOf(state: GameState): BotTurn | undefined {
    const bots = context.botSeats.listForGame(state.id);
    const seat = bots.find((bot) => bot === state.activePlayerId);
    if (seat === undefined) return undefined;
    checkId(state);
    const level = context.botSeats.difficultiesForGame(state.id)[seat] ?? "normal";
    // Everybody knows that a draw or a pass is forced. Whether a tile or a stop was is the bot's secret.
    const actions = legalActions(game, state, seat);
    const isForced = actions.every(({ type }) => type === "draw" || type === "pass");
    const delay = isForced ? 0 : (SEARCH_DELAY_MILLIS.get(level) ?? 0);
    return { state, seat, level, hasPerson: bots.length < state.players.length, delay };
  }

  /** Loads a game afresh, and takes a step if a bot is on turn. */
  function run(gameId: string, step: (turn: BotTurn) => void): void {
    waiting.delete(gameId);
    try {
      const state = context.games.get(gameId) as GameState | undefined;
      const turn = state ? turnOf(state) : undefined;
      if (turn) step(turn);
    } catch (error) {
      stop(gameId, error);
    }
  }

  /** No weaker level plays instead. The next request ticks again. */
  function stop(gameId: string, cause: unknown): void {
    waiting.delete(gameId);
    console.error(`dominoes: the bots of game ${gameId} have stopped`, cause);
  }

  function resume(gameId: string, step: (turn: BotTurn) => void): void {
    if (isAbandoned(context, gameId)) waiting.delete(gameId);
    else run(gameId, step);
  }

  function move(turn: BotTurn): void {
    if (turn.delay > 0) search(turn);
    else play(turn, quickMove(turn));
  }

  /** Makes a move and, where a person is waiting, those after it that need no search. */
  function play(turn: BotTurn, action: ActionOf): void {
    let state = applyAction(game, turn.state, turn.seat, action);
    let next = turnOf(state);
    for (let moves = 1; next?.hasPerson && next.delay === 0 && moves < MOVES_IN_A_TICK; moves++) {
      state = applyAction(game, state, next.seat, quickMove(next));
      next = turnOf(state);
    }
    context.games.update(state);
    context.pushGame(state.id, state);
    if (next) moveLater(next, state.turn > turn.state.turn ? RESULT_MILLIS : MOVE_MILLIS);
  }

  function quickMove({ state, seat, level }: BotTurn): ActionOf {
    const seed = toUint32(context.rng());
    return call((core) => core.botMove(game, matchText(state), seat, level, seed)) as ActionOf;
  }

  /** Only a table with no person pauses, and the delay is part of its pause. */
  function moveLater(turn: BotTurn, pause: number): void {
    waiting.add(turn.state.id);
    startTimer(turn, turn.hasPerson ? 0 : pause - turn.delay, () => {
      resume(turn.state.id, move);
    });
  }

  /**
   * A forced tile queues as a choice does, and either is laid one delay after a thread took it up.
   * So when it arrives depends on the queue, and not on the bot's hand. A search that outlasts the
   * delay is laid after a whole number of delays.
   */
  function search(turn: BotTurn): void {
    const { state, seat, level } = turn;
    const view = JSON.stringify(viewFor(game, state, seat));
    let answer: ActionOf | undefined;
    let timer: number | undefined;
    const awaitDelay = (): void => {
      timer = startTimer(turn, turn.delay, () => {
        const action = answer;
        if (!action) {
          awaitDelay();
          return;
        }
        resume(state.id, (now) => {
          if (now.state.version === state.version) play(now, action);
          else move(now);
        });
      });
    };
    waiting.add(state.id);
    enqueue({
      request: { game, view, level, seed: toUint32(context.rng()) },
      onStart: awaitDelay,
      onMove: (action) => (answer = action),
      onFailure(cause) {
        clearTimeout(timer);
        stop(state.id, cause);
      },
    });
  }

  return {
    tick(gameId) {
      if (waiting.has(gameId)) return;
      run(gameId, (turn) => {
        if (turn.hasPerson) move(turn);
        else moveLater(turn, MOVE_MILLIS);
      });
    },
  };
}

function startTimer({ hasPerson }: BotTurn, millis: number, due: () => void): number {
  const timer = setTimeout(due, millis);
  // A table that is only being shown must not keep a hub from closing.
  if (!hasPerson) (timer as unknown as { unref?: () => void }).unref?.();
  return timer;
}

// The bot driver. The hub answers nobody while a tick runs, so a tick makes only the moves that need
// no search. Hard and master lay their tiles from other threads, on a beat.
import { call, toWord } from "../core.js";
import { applyAction, legalActions, viewFor } from "../game.js";
import type { Action } from "../generated/wire.js";
import { matchText, type GameState } from "../state.js";
import type { BotDriver, ModuleContext } from "./contract.js";
import { isAbandoned } from "./hub-tables.js";
import { enqueue } from "./search-pool.js";
import { checkId } from "./stored.js";

const MOVES_IN_A_TICK = 32;
/** At a table with no person: about what the Board takes to show a move, and a hand's result. */
const MOVE_MILLIS = 1200;
const RESULT_MILLIS = 8000;
/** The beat of each level that searches: longer than nearly all of its searches. */
const BEAT_MILLIS = new Map([
  ["hard", 200],
  ["master", 1200],
]);

/** A game with a bot on turn. */
interface Turn {
  readonly state: GameState;
  readonly seat: string;
  readonly level: string;
  readonly hasPerson: boolean;
  /** 0 if the move needs no search. */
  readonly beat: number;
}

/** Its `tick` never throws: from a timer, that would end the hub's process. */
export function createBotDriver(context: ModuleContext): BotDriver {
  /** The games that wait for a timer or a search. */
  const waiting = new Set<string>();

  function turnOf(state: GameState): Turn | undefined {
    const bots = context.botSeats.listForGame(state.id);
    const seat = bots.find((bot) => bot === state.activePlayerId);
    if (seat === undefined) return undefined;
    checkId(state);
    const level = context.botSeats.difficultiesForGame(state.id)[seat] ?? "normal";
    // Everybody knows that a draw or a pass is forced. Whether a tile was is the bot's secret.
    const lays = legalActions(state, seat).some(({ type }) => type === "play");
    const beat = lays ? (BEAT_MILLIS.get(level) ?? 0) : 0;
    return { state, seat, level, hasPerson: bots.length < state.players.length, beat };
  }

  /** Loads a game afresh, and takes a step if a bot is on turn. */
  function run(gameId: string, step: (turn: Turn) => void): void {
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

  function resume(gameId: string, step: (turn: Turn) => void): void {
    if (isAbandoned(context, gameId)) waiting.delete(gameId);
    else run(gameId, step);
  }

  function move(turn: Turn): void {
    if (turn.beat > 0) search(turn);
    else play(turn, quickMove(turn));
  }

  /** Makes a move and, where a person is waiting, those after it that need no search. */
  function play(turn: Turn, action: Action): void {
    let state = applyAction(turn.state, turn.seat, action);
    let next = turnOf(state);
    for (let moves = 1; next?.hasPerson && next.beat === 0 && moves < MOVES_IN_A_TICK; moves++) {
      state = applyAction(state, next.seat, quickMove(next));
      next = turnOf(state);
    }
    context.games.update(state);
    context.pushGame(state.id, state);
    if (next) moveLater(next, state.turn > turn.state.turn ? RESULT_MILLIS : MOVE_MILLIS);
  }

  function quickMove({ state, seat, level }: Turn): Action {
    const seed = toWord(context.rng());
    return call((core) => core.botMove(matchText(state), seat, level, seed)) as Action;
  }

  /** Only a table with no person pauses, and the beat is part of its pause. */
  function moveLater(turn: Turn, pause: number): void {
    waiting.add(turn.state.id);
    startTimer(turn, turn.hasPerson ? 0 : pause - turn.beat, () => {
      resume(turn.state.id, move);
    });
  }

  /**
   * A forced tile queues as a choice does, and either is laid a beat after a thread took it up. So
   * when it arrives depends on the queue, and not on the bot's hand. A longer search takes whole beats.
   */
  function search(turn: Turn): void {
    const { state, seat, level } = turn;
    const view = JSON.stringify(viewFor(state, seat));
    let answer: Action | undefined;
    let timer: number | undefined;
    const awaitBeat = (): void => {
      timer = startTimer(turn, turn.beat, () => {
        const action = answer;
        if (!action) {
          awaitBeat();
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
      question: { view, level, seed: toWord(context.rng()) },
      onStart: awaitBeat,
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

function startTimer({ hasPerson }: Turn, millis: number, due: () => void): number {
  const timer = setTimeout(due, millis);
  // A table that is only being shown must not keep a hub from closing.
  if (!hasPerson) (timer as unknown as { unref?: () => void }).unref?.();
  return timer;
}

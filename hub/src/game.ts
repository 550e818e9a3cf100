// The calls that `./engine` and `./module` share. Every rule is on the other side of `call`.
import { call } from "./core.js";
import { GameError } from "./error.js";
import type { Action, Reveal, View } from "./generated/wire.js";
import { drawSecret, type Randomness } from "./secret.js";
import { matchText, stateOf, type GameState } from "./state.js";

/** What a match starts from. */
export interface NewGame {
  /** The id that views and summaries carry. */
  readonly id: string;
  /** In seat order. They become `p1`, `p2` and so on. */
  readonly players: readonly { readonly name: string; readonly color?: string }[];
  /** Numbers in [0, 1), mixed into the secret. `Math.random` unless given. */
  readonly rng?: () => number;
  /** Table options by id, such as `{ style: "cuban", target: "150" }`. */
  readonly options?: Readonly<Record<string, string | boolean>>;
}

/** One seat, several, or none. No value means every seat. */
export type Viewer = string | readonly string[] | null;

/** Deals a match. Throws a 400 `GameError` if the seats, options or names will not do. */
export function createGame(newGame: NewGame, randomness: Randomness = {}): GameState {
  const { id, players, rng = Math.random, options = {} } = newGame;
  // As plain strings, not JSON: on the way in, a lone surrogate then becomes U+FFFD.
  const names = players.map(({ name }) => name);
  const secret = drawSecret(rng, randomness);
  return stateOf(call((core) => core.createGame(id, names, JSON.stringify(options), secret)));
}

/** Checks an action's shape, not the rules. Throws `BAD_ACTION`. */
export function readAction(action: unknown): Action {
  const text = actionText(action);
  return call((core) => core.parseAction(text)) as Action;
}

/** The state after a player's action. Throws a `GameError` to refuse; never changes `state`. */
export function applyAction(state: GameState, playerId: string, action: Action): GameState {
  const [player, text] = [playerOf(playerId) ?? "", actionText(action)];
  return stateOf(call((core) => core.applyAction(matchText(state), player, text)));
}

/** What a player may do now. It tells of their hand, so with no player it is empty. */
export function legalActions(state: GameState, playerId?: string): Action[] {
  return call((core) => core.legalActions(matchText(state), playerOf(playerId))) as Action[];
}

/** What these seats may know between them. Anything but a seat's id adds nothing. */
export function viewFor(state: GameState, viewer: Viewer): View {
  const seats = [viewer].flat().filter((seat) => typeof seat === "string");
  return call((core) => core.viewFor(matchText(state), seats)) as View;
}

/** The secret and the record. Throws `GAME_NOT_OVER` until the match has ended. */
export function reveal(state: GameState): Reveal {
  return call((core) => core.reveal(matchText(state))) as Reveal;
}

/** Player ids come straight from a request's body. */
function playerOf(id: unknown): string | undefined {
  return typeof id === "string" ? id : undefined;
}

function actionText(action: unknown): string {
  try {
    // In an array, what JSON has no spelling for becomes null.
    return JSON.stringify([action]).slice(1, -1);
  } catch {
    throw new GameError("BAD_ACTION", "the action is nested too deeply, or is not JSON", 400);
  }
}

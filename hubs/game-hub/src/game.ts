// The calls that `./engine` and `./module` share. Every rule is in the Rust module.
import { call } from "./core.js";
import { GameError } from "./error.js";
import type { Action, Reveal, Rules, View } from "./generated/wire.js";
import { checkNewGameKeys, idOf, namesOf, optionsText, type NewGame } from "./new-game.js";
import { checkRandomness, drawSecret, type Randomness } from "./secret.js";
import { matchText, stateOf, type GameState } from "./state.js";

/** One seat, several, or none. There is no value that stands for every seat. */
export type Viewer = string | readonly string[] | null;

/**
 * The rules of a new game's options. With `nearest`, a style that does not fit the seats gives way
 * to them. Throws a 400 `GameError` if they cannot be played.
 */
export function rulesOf(newGame: NewGame, { nearest }: { nearest: boolean }): Rules {
  const seats = namesOf(newGame).length;
  const options = optionsText(newGame);
  return call((core) => core.rules(seats, options, nearest)) as Rules;
}

/** Deals a match from the keys that it knows. Throws a 400 `GameError` if one is invalid. */
export function deal(newGame: NewGame, rules: Rules, randomness: Randomness): GameState {
  // The names go as plain strings, not JSON: on the way in, a lone surrogate then becomes U+FFFD.
  const id = idOf(newGame);
  const names = namesOf(newGame);
  const { rng = Math.random } = newGame;
  const secret = drawSecret(rng, randomness);
  return stateOf(call((core) => core.createGame(id, names, JSON.stringify(rules), secret)));
}

/** Deals a match. Throws a 400 `GameError` that names any key that is unknown or invalid. */
export function createGame(newGame: NewGame, randomness: Randomness = {}): GameState {
  checkNewGameKeys(newGame);
  checkRandomness(randomness);
  return deal(newGame, rulesOf(newGame, { nearest: false }), randomness);
}

/** Checks an action's shape, not the rules. Throws `BAD_ACTION`. */
export function readAction(action: unknown): Action {
  const text = actionText(action);
  return call((core) => core.parseAction(text)) as Action;
}

/** The state after a player's action. Throws a `GameError` to refuse; never changes `state`. */
export function applyAction(state: GameState, playerId: string, action: Action): GameState {
  const player = playerOf(playerId) ?? "";
  const text = actionText(action);
  return stateOf(call((core) => core.applyAction(matchText(state), player, text)));
}

/** What a player may do now. It tells of their hand, so with no player it is empty. */
export function legalActions(state: GameState, playerId?: string): Action[] {
  return call((core) => core.legalActions(matchText(state), playerOf(playerId))) as Action[];
}

/** What these seats may know between them. Anything but a seat's id adds nothing. */
export function viewFor(state: GameState, viewer: Viewer): View {
  return call((core) => core.viewFor(matchText(state), seatsOf(viewer))) as View;
}

/** The ids that a viewer names. */
export function seatsOf(viewer: Viewer): string[] {
  return [viewer].flat().filter((seat) => typeof seat === "string");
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

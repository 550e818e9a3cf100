// The calls that `./engine` and `./module` share. Every rule is in the Rust module.
import { call } from "./core.js";
import { GameError } from "./error.js";
import type { ActionOf, GameId, RevealOf, RulesOf, ViewOf } from "./games.js";
import { idOf, namesOf, optionsText, type NewGame } from "./new-game.js";
import { drawSecret, type Randomness } from "./secret.js";
import { matchText, stateOf, type GameState } from "./state.js";

/** One seat, several, or none. There is no value that stands for every seat. */
export type Viewer = string | readonly string[] | null;

/**
 * The rules of a new game's options. With `nearest`, a style that does not fit the seats gives way
 * to them. Throws a 400 `GameError` if they cannot be played.
 */
export function rulesOf<Game extends GameId>(
  game: Game,
  newGame: NewGame,
  { nearest }: { nearest: boolean },
): RulesOf<Game> {
  const seats = namesOf(newGame).length;
  const options = optionsText(newGame);
  return call((core) => core.rules(game, seats, options, nearest)) as RulesOf<Game>;
}

/** Deals a match from the keys that it knows. Throws a 400 `GameError` if one is invalid. */
export function deal(
  game: GameId,
  newGame: NewGame,
  rules: RulesOf,
  randomness: Randomness,
): GameState {
  // The names go as plain strings, not JSON: on the way in, a lone surrogate then becomes U+FFFD.
  const id = idOf(newGame);
  const names = namesOf(newGame);
  const { rng = Math.random } = newGame;
  const secret = drawSecret(rng, randomness);
  return stateOf(
    game,
    call((core) => core.createGame(game, id, names, JSON.stringify(rules), secret)),
  );
}

/** Checks an action's shape, not the rules. Throws `BAD_ACTION`. */
export function readAction<Game extends GameId>(game: Game, action: unknown): ActionOf<Game> {
  const text = actionText(action);
  return call((core) => core.parseAction(game, text)) as ActionOf<Game>;
}

/** The state after a player's action. Throws a `GameError` to refuse; never changes `state`. */
export function applyAction(
  game: GameId,
  state: GameState,
  playerId: string,
  action: ActionOf,
): GameState {
  const player = playerOf(playerId) ?? "";
  const text = actionText(action);
  return stateOf(
    game,
    call((core) => core.applyAction(game, matchText(state), player, text)),
  );
}

/** What a player may do now. It tells of their hand, so with no player it is empty. */
export function legalActions<Game extends GameId>(
  game: Game,
  state: GameState,
  playerId?: string,
): ActionOf<Game>[] {
  return call((core) =>
    core.legalActions(game, matchText(state), playerOf(playerId)),
  ) as ActionOf<Game>[];
}

/** What these seats may know between them. Anything but a seat's id adds nothing. */
export function viewFor<Game extends GameId>(
  game: Game,
  state: GameState,
  viewer: Viewer,
): ViewOf<Game> {
  return call((core) => core.viewFor(game, matchText(state), seatsOf(viewer))) as ViewOf<Game>;
}

/** The ids that a viewer names. */
export function seatsOf(viewer: Viewer): string[] {
  return [viewer].flat().filter((seat) => typeof seat === "string");
}

/** The secret and the record. Throws `GAME_NOT_OVER` until the match has ended. */
export function reveal<Game extends GameId>(game: Game, state: GameState): RevealOf<Game> {
  return call((core) => core.reveal(game, matchText(state))) as RevealOf<Game>;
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

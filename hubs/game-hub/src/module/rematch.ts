// The hub starts a rematch with the default options. This deals it again under the old game's rules.
import { deal, viewFor } from "../game.js";
import type { GameId } from "../games.js";
import type { Randomness } from "../secret.js";
import type { GameState } from "../state.js";
import type { BotDriver, ModuleContext } from "./contract.js";
import { knowsRematches, rematchOf } from "./hub-tables.js";

/**
 * Holds back the first tick of a game that `mayBeRematch`. The hub ticks it and only then saves the
 * rematch, in one synchronous handler, so a microtask comes after that and before any request. No
 * bot may move first: the hub never replaces a move that it has logged.
 */
export function withRematchRules(
  game: GameId,
  driver: BotDriver,
  context: ModuleContext,
  mayBeRematch: (gameId: string) => boolean,
  randomness: Randomness,
): BotDriver {
  function dealAgain(gameId: string): void {
    const earlierId = rematchOf(context, gameId);
    if (earlierId === undefined) return;
    const earlier = context.games.get(earlierId) as GameState;
    const { id, players, version } = context.games.get(gameId) as GameState;
    if (version !== 0) return;
    const newGame = { id, players, rng: () => context.rng() };
    const state = deal(game, newGame, viewFor(game, earlier, null).rules, randomness);
    context.games.update(state);
    context.pushGame(id, state);
  }

  return {
    tick(gameId) {
      if (!mayBeRematch(gameId) || !knowsRematches(context)) {
        driver.tick(gameId);
        return;
      }
      queueMicrotask(() => {
        try {
          dealAgain(gameId);
        } catch (error) {
          console.error(`dominoes: the rematch ${gameId} has the default rules`, error);
        }
        driver.tick(gameId);
      });
    },
  };
}

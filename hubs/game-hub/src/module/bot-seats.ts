// Closes the calls that take a seat to the seats that bots play. The hub has no logins, but nobody
// owns a bot's hand. The bot driver calls the engine directly.
import { GameError } from "../error.js";
import { applyAction, seatsOf } from "../game.js";
import type { GameId } from "../games.js";
import type { GameState } from "../state.js";
import type { GameModule } from "./contract.js";
import { checkId, legalActions, summarize, viewFor } from "./stored.js";

type SeatCalls<Game extends GameId> = Pick<
  GameModule<Game>,
  "applyAction" | "legalActions" | "viewFor"
>;

/** `botsOf` is asked on every call: a cache would not outlast a restart. */
export function withoutBotSeats<Game extends GameId>(
  game: Game,
  botsOf: (gameId: string) => readonly string[],
): SeatCalls<Game> {
  function people(state: GameState, seats: readonly string[]): string[] {
    const { id } = summarize(state);
    try {
      const bots = botsOf(id);
      return seats.filter((seat) => !bots.includes(seat));
    } catch (error) {
      // The hub asks for views where a throw would end its process.
      console.error(`dominoes: the bots of game ${id} are unknown: no hand is shown`, error);
      return [];
    }
  }

  return {
    applyAction(state, playerId, action) {
      checkId(state);
      // This comes before any rule: which move is refused, and why, would tell the bot's tiles.
      if (botsOf(state.id).includes(playerId)) {
        throw new GameError("BOT_SEAT", "a bot plays that seat");
      }
      return applyAction(game, state, playerId, action);
    },
    legalActions(state, playerId) {
      const [person] = people(state, typeof playerId === "string" ? [playerId] : []);
      return legalActions(game, state, person);
    },
    viewFor(state, viewer) {
      const { players, activePlayerId } = summarize(state);
      if (viewer !== null && viewer === activePlayerId) {
        // Hotseat follows the seat on turn. Somebody alone with bots keeps their rack meanwhile.
        const everybody = people(
          state,
          players.map(({ id }) => id),
        );
        if (everybody.length === 1) return viewFor(game, state, everybody);
      }
      return viewFor(game, state, people(state, seatsOf(viewer)));
    },
  };
}

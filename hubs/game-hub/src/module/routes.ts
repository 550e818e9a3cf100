import { GameError } from "../error.js";
import { reveal } from "../game.js";
import type { GameId } from "../games.js";
import type { GameState } from "../state.js";
import type { App, ModuleContext } from "./contract.js";

/** Under `/games/:id/` and the game's id, once the match has ended. */
export function routes(game: GameId, app: App, context: ModuleContext): void {
  function serve(path: string, answer: (state: GameState) => unknown): void {
    app.get(path, (request, reply) => {
      const { id } = request.params as { id: string };
      try {
        const state = context.games.get(id) as GameState | undefined;
        if (!state) throw new GameError("GAME_NOT_FOUND", "no game has this id", 404);
        return reply.code(200).send(answer(state));
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        const { status, code, message } = error;
        return reply.code(status).send({ error: { code, message } });
      }
    });
  }

  serve("/proof", (state) => reveal(game, state));
  // Alone, it is a file that `dominoes verify` and `dominoes review` read.
  serve("/record", (state) => reveal(game, state).record);
}

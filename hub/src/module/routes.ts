import { GameError } from "../error.js";
import { reveal } from "../game.js";
import type { GameState } from "../state.js";
import type { App, ModuleContext } from "./contract.js";

/** `GET /games/:id/dominoes/proof`: the proof and the record of an ended match. */
export function routes(app: App, context: ModuleContext): void {
  app.get("/proof", (request, reply) => {
    const { id } = request.params as { id: string };
    try {
      const state = context.games.get(id) as GameState | undefined;
      if (!state) throw new GameError("GAME_NOT_FOUND", "no game has this id", 404);
      return reply.code(200).send(reveal(state));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      return reply.code(error.status).send({ error: { code: error.code, message: error.message } });
    }
  });
}

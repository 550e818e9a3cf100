// The hub's routes that a game meets, in the hub's order of calls. It has no chat.
import websocket from "@fastify/websocket";
import Fastify from "fastify";
import { lobbyRoutes } from "./lobbies.js";
import { Refusal, Tables } from "./tables.js";

export async function createApp(module, rng, stored) {
  const tables = new Tables(module, rng, stored);
  const app = Fastify({ bodyLimit: 256 * 1024, forceCloseConnections: true });
  await app.register(websocket);
  app.setErrorHandler((error, _request, reply) => {
    const known = error instanceof Refusal ? error : module.mapError(error);
    if (!known) return reply.send(error);
    return reply.code(known.status).send({ error: { code: known.code, message: known.message } });
  });
  listRoutes(app, tables);
  lobbyRoutes(app, tables);
  gameRoutes(app, tables);
  app.register(async (scope) => module.routes(scope, tables.context), {
    prefix: `/games/:id/${module.id}`,
  });
  return app;
}

function listRoutes(app, tables) {
  app.get("/games/catalog", () => {
    const { id, name, minPlayers, maxPlayers, colors, botDifficulties, tableOptions } =
      tables.module;
    return { games: [{ id, name, minPlayers, maxPlayers, colors, botDifficulties, tableOptions }] };
  });

  app.get("/games", () => ({
    games: tables.summaries().filter(({ status }) => status === "active"),
  }));

  app.post("/games", ({ body }, reply) => {
    const id = tables.create(body.players, body.options);
    return reply.code(201).send(tables.payload(id));
  });
}

function gameRoutes(app, tables) {
  const { module } = tables;

  app.get("/games/:id", ({ params: { id }, query }) => {
    tables.tick(id);
    return tables.payload(id, query.viewer);
  });

  app.post("/games/:id/actions", ({ params: { id }, query, body }) => {
    if (tables.row(id).abandoned) throw new Refusal(409, "GAME_ABANDONED");
    const state = tables.load(id);
    if (body.expectedVersion !== undefined && body.expectedVersion !== module.versionOf(state)) {
      throw new Refusal(409, "STALE_VERSION");
    }
    const parsed = module.parseAction(body.action);
    if (!parsed.ok) throw new Refusal(400, "BAD_ACTION", parsed.message);
    const next = module.applyAction(state, body.playerId, parsed.action);
    tables.save(next);
    tables.push(id, next);
    tables.tick(id);
    return tables.payload(id, query.viewer);
  });

  // Everybody agrees at once. As in the hub, the table options are not carried over.
  app.post("/games/:id/rematch", ({ params: { id } }) => {
    if (module.summarize(tables.load(id)).status !== "ended") {
      throw new Refusal(409, "REMATCH_NOT_READY");
    }
    return { rematch: { gameId: id, newGameId: tables.create(tables.row(id).seats) } };
  });

  app.get("/games/:id/stream", { websocket: true }, (socket, { params: { id }, query }) => {
    const { sockets } = tables.row(id);
    sockets.set(socket, query.viewer);
    socket.on("close", () => sockets.delete(socket));
    // As in the hub, the snapshot is from before the tick, and is sent after it.
    const state = tables.load(id);
    tables.tick(id);
    setImmediate(() => {
      socket.send(JSON.stringify({ type: "state", ...tables.payload(id, query.viewer, state) }));
    });
  });
}

// The hub's routes that a game meets, in the hub's order of calls.
import websocket from "@fastify/websocket";
import Fastify from "fastify";
import { lobbyRoutes } from "./lobbies.js";
import { Refusal, Tables } from "./tables.js";

export async function createApp(module, rng, db) {
  const tables = new Tables(module, rng, db);
  const app = Fastify({ bodyLimit: 256 * 1024, forceCloseConnections: true });
  await app.register(websocket);
  app.setErrorHandler((error, request, reply) => {
    // As in the hub, a GET leaves the module's errors to Fastify.
    const mapped = request.method === "POST" && module.mapError(error);
    const known = error instanceof Refusal ? error : mapped;
    if (!known) return reply.code(error.statusCode ?? 500).send({ message: error.message });
    return reply.code(known.status).send({ error: { code: known.code, message: known.message } });
  });
  listRoutes(app, tables);
  lobbyRoutes(app, tables);
  gameRoutes(app, tables);
  socialRoutes(app, tables);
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
    const { abandoned } = tables.row(id);
    return { ...tables.payload(id, query.viewer), ...(abandoned && { abandoned }) };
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

  app.get("/games/:id/stream", { websocket: true }, (socket, { params: { id }, query }) => {
    // As in the hub, the snapshot is from before the tick, and is sent after it, where a throw ends
    // the process.
    const state = tables.load(id);
    tables.sockets.join(id, socket, query.viewer);
    tables.tick(id);
    setImmediate(() => {
      socket.send(JSON.stringify({ type: "state", ...tables.payload(id, query.viewer, state) }));
    });
  });
}

function socialRoutes(app, tables) {
  // Everybody agrees at once. As in the hub, the new game has the default options, and is ticked
  // before the rematch is saved.
  app.post("/games/:id/rematch", ({ params: { id } }) => {
    const { status, players } = tables.module.summarize(tables.load(id));
    if (status !== "ended") throw new Refusal(409, "REMATCH_NOT_READY");
    const rematch = { agreed: players.map((player) => player.id), newGameId: null };
    rematch.newGameId = tables.create(tables.row(id).seats);
    tables.db
      .prepare("INSERT OR REPLACE INTO rematches VALUES (?, ?, ?)")
      .run(id, JSON.stringify(rematch.agreed), rematch.newGameId);
    tables.sockets.broadcast(id, () => ({ type: "rematch", ...rematch }));
    return { rematch: { gameId: id, ...rematch } };
  });

  app.post("/games/:id/abandon", ({ params: { id } }) => {
    tables.abandon(id);
    return { abandoned: true };
  });

  let seq = 0;
  app.post("/games/:id/chat", ({ params: { id }, body: { playerId, body } }, reply) => {
    const { players } = tables.module.summarize(tables.load(id));
    const sender = players.find((player) => player.id === playerId)?.name;
    if (!sender) throw new Refusal(400, "INVALID_SENDER");
    const message = { seq: ++seq, senderId: playerId, sender, body, at: new Date().toISOString() };
    tables.sockets.broadcast(id, () => ({ type: "chat", messages: [message] }));
    return reply.code(201).send({ message });
  });
}

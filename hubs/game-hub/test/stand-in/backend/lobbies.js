// The hub's lobbies: three seats unless asked, never resized. Seats are taken in order, and
// anybody may start a full one.
import { randomUUID } from "node:crypto";
import { Refusal } from "./tables.js";

export function lobbyRoutes(app, tables) {
  const lobbies = new Map();
  const find = (id) => {
    if (!lobbies.has(id)) throw new Refusal(404, "LOBBY_NOT_FOUND");
    return lobbies.get(id);
  };

  app.post("/lobbies", ({ body: { seats = 3, options } }, reply) => {
    tables.resolveOptions(options);
    const lobby = { id: randomUUID(), seats, options, members: Array(seats).fill(null) };
    lobbies.set(lobby.id, lobby);
    return reply.code(201).send({ lobby });
  });

  app.post("/lobbies/:id/join", ({ params: { id }, body }) => {
    const lobby = find(id);
    const seat = lobby.members.indexOf(null);
    if (seat < 0) throw new Refusal(409, "LOBBY_FULL");
    if (body.color && lobby.members.some((member) => member?.color === body.color)) {
      throw new Refusal(409, "COLOR_TAKEN");
    }
    lobby.members[seat] = body;
    return { lobby, seat };
  });

  // As in the hub, the reply is the view of the seat on turn, whoever asks and whatever the query.
  app.post("/lobbies/:id/start", ({ params: { id } }, reply) => {
    const { members, options } = find(id);
    if (members.includes(null)) throw new Refusal(409, "LOBBY_NOT_READY");
    return reply.code(201).send(tables.payload(tables.create(members, options)));
  });
}

// Who is listening to each game.
export class Sockets {
  #listeners = new Map();
  #joined = 0;

  join(gameId, socket, viewer) {
    this.#listeners.set(socket, { gameId, viewer, id: `v${++this.#joined}` });
    socket.on("close", () => {
      this.#listeners.delete(socket);
      this.#presence(gameId);
    });
    this.#presence(gameId);
  }

  /** Sends each of a game's sockets the frame that `build` makes for its viewer. */
  broadcast(gameId, build) {
    for (const [socket, listener] of this.#listeners) {
      if (listener.gameId === gameId) socket.send(JSON.stringify(build(listener.viewer)));
    }
  }

  #presence(gameId) {
    const viewers = [...this.#listeners.values()]
      .filter((listener) => listener.gameId === gameId)
      .map(({ id, viewer }) => ({ id, label: viewer || "Spectator" }));
    this.broadcast(gameId, () => ({ type: "presence", viewers }));
  }
}

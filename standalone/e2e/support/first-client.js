// A rooms client written to docs/hosting/server.md as 06742bd had it. It runs in a page or in Node.

/** Plays a match at `url` with three bots. Returns the first message or reply of each kind. */
export async function playAsDocumented(url, password) {
  const call = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    return (await fetch(url + path, request)).json();
  };
  const ticket = await call("api/rooms", { name: "North", style: "dominican", options: { target: "100" }, password });
  const at = `api/rooms/${ticket.code}`;
  const heard = { ticket, join: await call(`${at}/join`, { name: "Guest", watch: true }) };
  const socket = new WebSocket(`${url.replace("http", "ws")}${at}/socket`);
  const send = (message) => socket.send(JSON.stringify(message));
  socket.onopen = () =>
    [
      { hello: { token: ticket.token } },
      { ping: {} },
      { stand: {} },
      { sit: { seat: "p3" } },
      { swap: { a: "p1", b: "p3" } },
      { nameTeam: { side: 0, name: "Us" } },
      { emote: { emote: "clap" } },
      { setRules: { style: "cuban" } },
      { playAgain: {} },
      { setSeat: { seat: "p2", level: "hard" } },
      { setSeat: { seat: "p3", level: "easy", name: "Bot" } },
      { setSeat: { seat: "p4", level: "normal" } },
      { start: {} },
    ].forEach(send);
  await new Promise((resolve, reject) => {
    socket.onclose = () => reject(new Error(`closed after ${JSON.stringify(heard)}`));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      const { room, you, view } = message.update ?? {};
      heard[room?.phase ?? message.error?.code ?? Object.keys(message)[0]] ??= message;
      if (you?.duty === "contribute") send({ contribute: { commitment: room.commitment, randomness: "abc123" } });
      else if (you?.duty === "read") send({ read: { hand: view.handNumber - 1 } });
      else if (view?.legalActions.length) send({ act: { version: view.version, action: view.legalActions[0] } });
      else if (room?.phase === "ended") resolve();
    };
  });
  socket.close();
  return { ...heard, room: await call(at), match: await call(`${at}/matches/1`), health: await call("healthz") };
}

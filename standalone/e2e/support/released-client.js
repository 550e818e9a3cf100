// A rooms client written to docs/server.md as 05ad243 had it, with the upgrade steps of CHANGELOG.md.
// Each function runs in a page or in Node, so it uses nothing else in this file.

/** Plays a match at `url` with three bots. Returns the first message or reply of each kind. */
export async function playAsDocumented(url, password) {
  const call = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    return (await fetch(url + path, request)).json();
  };
  const randomness = "abc123";
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`dominoes/seal/1\0${randomness}`));
  const seal = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");

  const ticket = await call("api/rooms", { name: "North", style: "dominican", options: { target: "100" }, table: { name: "Sundays" }, password });
  const roomPath = `api/rooms/${ticket.code}`;
  const received = { ticket, join: await call(`${roomPath}/join`, { name: "Guest", watch: true }) };
  const socket = new WebSocket(`${url.replace("http", "ws")}${roomPath}/socket`);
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
      { chat: { text: "Hello" } },
      { rename: { name: "West" } },
      { setRules: { style: "cuban" } },
      { playAgain: {} },
      { setSeat: { seat: "p2", level: "hard" } },
      { setSeat: { seat: "p3", level: "easy", name: "Bot" } },
      { setSeat: { seat: "p4", level: "normal", ifOpen: true } },
      { transfer: {} },
      { start: {} },
    ].forEach(send);
  await new Promise((resolve, reject) => {
    socket.onclose = () => reject(new Error(`closed after ${JSON.stringify(received)}`));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      const { room, you, view } = message.update ?? {};
      const commitment = room?.commitment;
      received[room?.phase ?? message.error?.code ?? Object.keys(message)[0]] ??= message;
      if (you?.duty === "contribute") send(room.seals ? { contribute: { commitment, randomness } } : { seal: { commitment, seal } });
      else if (you?.duty === "read") send({ read: { hand: view.handNumber - 1 } });
      else if (view?.legalActions.length) send({ act: { version: view.version, action: view.legalActions[0] } });
      else if (room?.phase === "ended") resolve();
    };
  });
  socket.close();
  return {
    ...received,
    room: await call(roomPath),
    match: await call(`${roomPath}/matches/1`),
    matches: await call(`${roomPath}/matches?before=2`),
    standings: await call(`${roomPath}/standings`),
    health: await call("healthz"),
  };
}

/**
 * Opens a table of two people at `url`, asks for changes in place of snapshots, and sends `messages`. Returns the
 * errors' codes, how many changes came, the update that they make, and the snapshot that a new socket is then sent.
 */
export async function followChanges({ url, messages }) {
  const apply = (old, change) => {
    if (Array.isArray(change)) return change[0];
    if (Array.isArray(old) && ("drop" in change || "add" in change)) return [...old.slice(change.drop ?? 0), ...(change.add ?? [])];
    for (const [key, inner] of Object.entries(change)) old[key] = apply(old[key], inner);
    return old;
  };
  const opened = await fetch(`${url}api/rooms`, { method: "POST", body: JSON.stringify({ name: "North", style: "dominican", seats: 4 }) });
  const { code, token } = await opened.json();
  await fetch(`${url}api/rooms/${code}/join`, { method: "POST", body: JSON.stringify({ name: "Guest", queue: true }) });
  const exchange = (sent) =>
    new Promise((resolve, reject) => {
      const socket = new WebSocket(`${url.replace("http", "ws")}api/rooms/${code}/socket`);
      const result = { errors: [], changes: 0 };
      socket.onopen = () => [...sent, { ping: {} }].forEach((message) => socket.send(JSON.stringify(message)));
      socket.onclose = () => reject(new Error(`closed after ${JSON.stringify(result)}`));
      socket.onmessage = ({ data }) => {
        const { update, changes, error, pong } = JSON.parse(data);
        if (update) result.update = update;
        if (changes) Object.assign(result, { update: apply(result.update, changes), changes: result.changes + 1 });
        if (error) result.errors.push(error.code);
        if (pong) resolve(structuredClone(result));
      };
    });
  const followed = await exchange([{ hello: { token, changes: true } }, ...messages]);
  return { ...followed, snapshot: (await exchange([{ hello: { token } }])).update };
}

// The hub's shell, cut down to one match: `?game=ID`, and `&viewer=p1` for a seat or `&viewer=` to watch.
// `?lobby=ID` in place of the game offers to start that lobby.
import { RematchContext, apiUrl, configureTransport, getGame } from "@game-hub/ui-kit";
import dominoes from "game-hub-dominoes/client";
import trains from "game-hub-dominoes/trains/client";
import { StrictMode, Suspense, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

configureTransport({ baseUrl: import.meta.env.PROD ? "" : "/api" });
history.replaceState({ router: "the hub's" }, "");

const address = new URLSearchParams(location.search);
const viewer = address.get("viewer") ?? undefined;
const controlledIds = viewer?.split(",").filter(Boolean) ?? null;

/** The latest payload. The socket's are dropped if older; as in the hub, no other is checked. */
function usePayload(gameId, started) {
  const [payload, setPayload] = useState(null);
  const [lastMessage, setLastMessage] = useState(null);
  useEffect(() => {
    if (!gameId) return;
    let socket;
    let left = false;
    // As in the hub, whoever starts a lobby is shown the reply, even if it is another's view.
    Promise.resolve(started?.game.id === gameId ? started : getGame(gameId, viewer)).then(
      (first) => {
        if (left) return;
        setPayload(first);
        const query = viewer === undefined ? "" : `?viewer=${viewer}`;
        socket = new WebSocket(`ws://${location.host}${apiUrl(`/games/${gameId}/stream${query}`)}`);
        socket.onmessage = ({ data }) => {
          const frame = JSON.parse(data);
          if (frame.type === "state") {
            setPayload((held) => ((frame.game.version ?? 0) < held.game.version ? held : frame));
          } else if (!["chat", "presence"].includes(frame.type)) {
            setLastMessage(frame);
          }
        };
      },
    );
    return () => {
      left = true;
      socket?.close();
    };
  }, [gameId, started]);
  return [payload, setPayload, lastMessage];
}

function useGuard() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState(null);
  async function guard(work) {
    setBusy(true);
    setError(null);
    await work().catch((thrown) => setError(thrown.message));
    setBusy(false);
  }
  return { busy, error, guard };
}

function Shell() {
  const [gameId, setGameId] = useState(address.get("game"));
  const [started, setStarted] = useState(null);
  const [payload, setPayload, lastMessage] = usePayload(gameId, started);
  const { busy, error, guard } = useGuard();
  const start = async () => {
    const path = `/lobbies/${address.get("lobby")}/start`;
    const reply = await (await fetch(apiUrl(path), { method: "POST" })).json();
    setStarted(reply);
    setGameId(reply.game.id);
  };
  if (!gameId && address.has("lobby")) return <button onClick={start}>Start</button>;
  if (!gameId) return <p>{dominoes.blurb}</p>;
  if (!payload) return null;

  const onRematch = async () => {
    const response = await fetch(apiUrl(`/games/${gameId}/rematch`), { method: "POST" });
    setGameId((await response.json()).rematch.newGameId);
  };
  const { game, gameType, bots, colors } = payload;
  const client = [dominoes, trains].find(({ id }) => id === gameType);
  const onLeave = () => setGameId(null);
  const props = { gameId, game, bots, colors, controlledIds, viewer, busy, guard, onLeave };
  return (
    <>
      <header data-version={game.version} data-busy={busy}>
        <Suspense>
          <client.Icon className="game-icon" />
        </Suspense>
        <h1>{client.name}</h1>
        <client.Status game={game} />
      </header>
      <main>
        {" "}
        {error && <p data-testid="hub-error">{error}</p>}
        <RematchContext value={{ onRematch, busy, proposed: false, waiting: false }}>
          <Suspense>
            <client.Board
              {...props}
              onPayload={(reply) => setPayload(reply)}
              lastMessage={lastMessage}
            />
          </Suspense>
        </RematchContext>
      </main>
    </>
  );
}

createRoot(document.getElementById("root")).render(
  <StrictMode>
    <Shell />
  </StrictMode>,
);

// Runs the stand-in as the hub runs in production: one esbuild bundle, with no package beside it.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import WebSocket from "ws";
import { openDatabase } from "../stand-in/backend/database.js";

/** The names that the hub's own banner declares, which the package must not clash with. */
const BANNER = `
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { dirname } from "node:path";
const require = createRequire(import.meta.url);
const __filename = fileURLToPath(import.meta.url);
const __dirname = dirname(__filename);`;

const POLL_MILLIS = 10;
const SQLITE = createRequire(import.meta.url).resolve("libsql");

let bundling;

export async function startHub(env = {}) {
  const dir = await mkdtemp(join(tmpdir(), "stand-in-"));
  const DATABASE = join(dir, "hub.db");
  const db = openDatabase(DATABASE);
  bundling ??= build({
    entryPoints: ["stand-in/backend/main.js"],
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js: BANNER },
    // As in the hub, the database's driver alone stays outside the bundle.
    alias: { libsql: SQLITE },
    external: [SQLITE],
    write: false,
  });
  await writeFile(join(dir, "hub.mjs"), (await bundling).outputFiles[0].contents);
  const server = spawn(process.execPath, ["hub.mjs"], {
    cwd: dir,
    env: { ...process.env, SEED: "1", DATABASE, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const [url] = await Promise.race([
    once(createInterface(server.stdout), "line"),
    exited.then(() => Promise.reject(new Error("the stand-in hub did not start"))),
  ]);
  return new Hub(url, db, async () => {
    server.kill();
    await exited;
    await rm(dir, { recursive: true });
  });
}

/** The query for a viewer: `undefined` is hotseat, and "" a spectator. */
export function query(viewer) {
  return viewer === undefined ? "" : `?viewer=${viewer}`;
}

/** Seats for `POST /games`: each is "person" or a bot's level. */
export function seats(...kinds) {
  const names = ["North", "East", "South", "West"];
  return kinds.map((kind, seat) => ({
    name: names[seat] ?? `Seat ${seat + 1}`,
    ...(kind !== "person" && { bot: true, difficulty: kind }),
  }));
}

class Hub {
  constructor(url, db, stop) {
    Object.assign(this, { url, db, stop });
  }

  /** Stores a game behind the hub's back, as an earlier process or a later release would have. */
  store(id, state, players, { abandoned } = {}) {
    this.db
      .prepare("INSERT INTO games VALUES (?, ?, ?, ?)")
      .run(id, JSON.stringify(state), JSON.stringify(players), abandoned ? "earlier" : null);
  }

  stored(id) {
    return JSON.parse(this.db.prepare("SELECT state FROM games WHERE id = ?").get(id).state);
  }

  /** A GET, or a POST if there is a body. */
  async request(path, body) {
    const post = { method: "POST", headers: { "content-type": "application/json" } };
    const response = await fetch(this.url + path, body && { ...post, body: JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  }

  async ok(path, body) {
    const reply = await this.request(path, body);
    if (reply.status >= 300) throw new Error(`${path}: ${JSON.stringify(reply)}`);
    return reply.body;
  }

  async create(players, options) {
    return (await this.ok("/games", { players, options })).game.id;
  }

  /** A full lobby that nobody has started. */
  async lobby(players, options) {
    const { lobby } = await this.ok("/lobbies", { seats: players.length, options });
    for (const player of players) await this.ok(`/lobbies/${lobby.id}/join`, player);
    return lobby.id;
  }

  get(id, viewer) {
    return this.ok(`/games/${id}${query(viewer)}`);
  }

  /** Plays the first legal action of the seat on turn in `view`. */
  act(view, viewer) {
    return this.ok(`/games/${view.id}/actions${query(viewer)}`, {
      playerId: view.activePlayerId,
      action: view.legalActions[0],
      expectedVersion: view.version,
    });
  }

  /** Plays for every person, from their own view, until `done(view)`. Gives `onReply` each reply. */
  async play(id, { done = (view) => view.status === "ended", onReply = () => {} } = {}) {
    const report = (viewer, payload) => (onReply(viewer, payload), payload);
    let latest = report("", await this.get(id, ""));
    while (!done(latest.game)) {
      const seat = latest.activePlayerId;
      if (latest.bots.includes(seat)) {
        await sleep(POLL_MILLIS);
        latest = report("", await this.get(id, ""));
      } else {
        const { game } = report(seat, await this.get(id, seat));
        latest = report(seat, await this.act(game, seat));
      }
    }
    return latest.game;
  }

  /** The first `count` states of a new socket. */
  async frames(id, viewer, count) {
    const socket = new WebSocket(`${this.url}/games/${id}/stream${query(viewer)}`);
    const frames = [];
    for await (const [text] of on(socket, "message", { close: ["close"] })) {
      const frame = JSON.parse(text);
      if (frame.type === "state" && frames.push(frame) === count) break;
    }
    socket.close();
    return frames;
  }

  /** Opens a socket. `ended` gives all its frames once one shows the match over. */
  async listen(id, viewer) {
    const socket = new WebSocket(`${this.url}/games/${id}/stream${query(viewer)}`);
    const frames = [];
    const ended = new Promise((resolve) => {
      socket.on("message", (text) => {
        frames.push(JSON.parse(text));
        if (frames.at(-1).game?.status !== "ended") return;
        socket.close();
        resolve(frames);
      });
    });
    await once(socket, "open");
    return { ended };
  }
}

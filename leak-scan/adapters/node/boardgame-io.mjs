// A boardgame.io game, through the framework's own master and transport filter.
import { existsSync } from "node:fs";
import { createRequire, register } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Chance } from "./chance.mjs";
import { UserError } from "./user-error.mjs";

/** @import { Declaration, Framework, Settings, State } from "./types.js" */

const MATCH = "match";

/**
 * @param {string} target A file, with `#NAME` after it to choose among its exports.
 * @returns {Promise<{ game: any, required: (name: string) => any }>} The game, and a `require`
 *   that finds the copy of the framework that the game uses.
 */
async function loadGame(target) {
  const [file, chosen] = existsSync(target) ? [target] : target.split("#");
  if (!existsSync(file)) throw new UserError(`there is no file ${file}`);
  const require = createRequire(resolve(file));
  try {
    require.resolve("boardgame.io/master");
  } catch {
    throw new UserError(
      `boardgame.io is not installed beside ${file}. Install it with: npm install boardgame.io`,
    );
  }
  register("./as-bundlers-resolve.mjs", import.meta.url);
  const loaded = await import(pathToFileURL(file).href);
  const exported = Object.entries({ ...(loaded.default?.setup ? {} : loaded.default), ...loaded });
  const games = exported.filter(([name, value]) =>
    chosen ? name === chosen : value?.setup || value?.moves,
  );
  if (new Set(games.map(([, game]) => game)).size === 1)
    return { game: games[0][1], required: require };
  const names = games.map(([name]) => `${file}#${name}`).join(" or ");
  throw new UserError(names ? `name one game: ${names}` : `${target} exports no boardgame.io game`);
}

/**
 * Stands in for the framework's plugin of this name, whose data it keeps: the seed stays in the
 * state, where it can leak, but every draw is on the tape.
 */
const random = {
  name: "random",
  /** @type {(context: { data: unknown }) => object} */
  api({ data }) {
    const chance = () => /** @type {Chance} */ (Chance.current);
    /** @type {(sides?: number, count?: number) => number | number[]} */
    const Die = (sides = 6, count) =>
      count === undefined
        ? chance().die(sides)
        : Array.from({ length: count }, () => chance().die(sides));
    const dice = [4, 6, 8, 10, 12, 20].map((sides) => [`D${sides}`, Die.bind(null, sides)]);
    return {
      ...Object.fromEntries(dice),
      Die,
      Number: () => chance().float(),
      Shuffle: (/** @type {unknown[]} */ deck) => chance().shuffle(deck),
      _private: { isUsed: () => false, getState: () => data },
    };
  },
};

/**
 * @param {Settings} settings
 * @param {Declaration | undefined} declared
 * @returns {Promise<Framework>}
 */
export async function open(settings, declared) {
  const { game: own, required } = await loadGame(settings.game);
  const { Master } = required("boardgame.io/master");
  const { ProcessGameConfig, Sync, createMatch, getFilterPlayerView } =
    required("boardgame.io/internal");
  if (!own.ai?.enumerate && !declared?.moves) {
    throw new UserError(
      "the game has no `ai.enumerate`. List its moves there, or with `moves` in the declaration",
    );
  }
  const numPlayers = settings.players ?? declared?.players ?? Math.max(2, own.minPlayers ?? 2);
  const game = ProcessGameConfig({ ...own, plugins: [...(own.plugins ?? []), random] });
  const filter = getFilterPlayerView(game);

  return {
    name: own.name ?? settings.game,
    seats: Array.from({ length: numPlayers }, (_, seat) => String(seat)),
    root: ["G"],
    limits: ["Undo and redo, chat, and the lobby's routes."],
    start(chance) {
      const seed = chance.seed();
      const match = createMatch({
        game: { ...game, seed },
        numPlayers,
        setupData: declared?.options,
      });
      if (match.setupDataError)
        throw new UserError(
          `the game refuses the declaration's \`options\`: ${match.setupDataError}`,
        );
      const stored = { ...match, state: match.initialState, log: /** @type {unknown[]} */ ([]) };
      const storage = Object.assign(new Sync(), {
        fetch: () => stored,
        setMetadata() {},
        setState: (
          /** @type {string} */ _,
          /** @type {State} */ state,
          /** @type {unknown[]} */ deltalog = [],
        ) => Object.assign(stored, { state, log: [...stored.log, ...deltalog] }),
      });
      /** @type {any} */ let pushed;
      /** @type {any} */ let synced;
      const master = new Master(game, storage, {
        sendAll: (/** @type {unknown} */ payload) => (pushed = payload),
        send: (/** @type {any} */ { playerID, ...payload }) => (synced = filter(playerID, payload)),
      });
      const ctx = () => stored.state.ctx;

      return {
        state: () => ({ G: stored.state.G, ctx: ctx() }),
        replace({ G }) {
          stored.state = { ...stored.state, G };
          // The last push was made from the real state, so it must not be sent in the twin.
          pushed = undefined;
        },
        publicState: ctx,
        hidden: () => ({ seed }),
        phase: () => ctx().phase ?? "play",
        view: (playerID) => ({ G: game.playerView({ G: stored.state.G, ctx: ctx(), playerID }) }),
        active: () =>
          ctx().gameover !== undefined
            ? []
            : Object.keys(ctx().activePlayers ?? { [ctx().currentPlayer]: null }),
        legal: (seat) => own.ai.enumerate(stored.state.G, ctx(), seat),
        async apply(playerID, move) {
          const before = { ...stored };
          const pushedBefore = pushed;
          const payload = {
            type: move.move ?? move.event,
            args: move.args ?? [],
            ...move.payload,
            playerID,
          };
          const type = move.type ?? ("event" in move ? "GAME_EVENT" : "MAKE_MOVE");
          await master.onUpdate({ type, payload }, before.state._stateID, MATCH, playerID);
          if (stored.state._stateID !== before.state._stateID) return true;
          Object.assign(stored, before);
          pushed = pushedBefore;
          return false;
        },
        async sent(viewer) {
          await master.onSync(MATCH, viewer, undefined, numPlayers);
          const { type, args } = pushed ? filter(viewer, pushed) : { type: "update", args: [] };
          const push =
            type === "patch" ? { patch: args[3], log: args[4] } : { state: args[1], log: args[2] };
          return { [type]: pushed && push, sync: synced.args[1] };
        },
      };
    },
  };
}

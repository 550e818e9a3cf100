// A Game Hub module, called as the hub calls it.
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Adapter } from "./adapter.mjs";
import { UserError } from "./user-error.mjs";

/** @import { Declaration, Framework, Import, Move, Settings } from "./types.js" */

/** How many moves each seat tries at each step, for their refusals. */
const PROBES = 12;

/**
 * @param {string} game
 * @param {Import} importFromUser
 * @returns {Promise<any>}
 */
async function loadModule(game, importFromUser) {
  const isFile = existsSync(game) && /\.[cm]?[jt]s$/.test(game);
  if (!isFile && /^[./]|\.[cm]?[jt]s$/.test(game))
    throw new UserError(`${game} is not a JavaScript file`);
  const name = isFile ? pathToFileURL(game).href : `${game.replace(/\/module$/, "")}/module`;
  const loaded = await importFromUser(name).catch((error) => {
    if (isFile || !error.message.includes(`'${name.slice(0, -"/module".length)}'`)) throw error;
    throw new UserError(`${game} is not installed here. Install it with: npm install ${game}`);
  });
  const module = loaded.default?.default ?? loaded.default;
  for (const call of ["createGame", "applyAction", "legalActions", "viewFor", "summarize"]) {
    if (typeof module?.[call] === "function") continue;
    throw new UserError(`the default export of ${game} is not a GameModule: it has no \`${call}\``);
  }
  return module;
}

/**
 * @param {Settings} settings
 * @param {Declaration | undefined} declared
 * @param {Import} importFromUser
 * @returns {Promise<Framework>}
 */
export async function open(settings, declared, importFromUser) {
  const module = await loadModule(settings.game, importFromUser);
  const count =
    settings.players ??
    declared?.players ??
    Math.min(Math.max(2, module.minPlayers), module.maxPlayers);
  const seats = Array.from({ length: count }, (_, seat) => `p${seat + 1}`);
  const players = seats.map((id, seat) => ({ name: `Player ${id}`, color: module.colors?.[seat] }));
  const defaults = (module.tableOptions ?? []).map((/** @type {any} */ option) => [
    option.id,
    option.default,
  ]);
  const options = { ...Object.fromEntries(defaults), ...declared?.options };
  /**
   * The moves that each seat tries. They come from another match, so that every twin is asked the same.
   * @type {Move[]}
   */
  let probes = [];

  /** @type {Framework} */
  const framework = {
    name: module.id,
    seats,
    root: [],
    limits: ["The module's own routes, its bot driver and its Board."],
    start(chance) {
      const stored = (/** @type {unknown} */ state) => JSON.parse(JSON.stringify(state));
      const id = "00000000-0000-4000-8000-000000000000";
      let state = stored(module.createGame({ id, players, rng: () => chance.float(), options }));
      const view = (/** @type {string | null} */ viewer) =>
        module.viewFor(state, viewer ? [viewer] : []);

      /** @type {(seat: string, action: Move) => { next?: unknown, refusal?: unknown }} */
      function attempt(seat, action) {
        try {
          const refusal = module.pendingStep?.(state, action);
          return refusal ? { refusal } : { next: module.applyAction(state, seat, action) };
        } catch (error) {
          const refusal = module.mapError?.(error);
          if (!refusal) throw error;
          return { refusal };
        }
      }

      return {
        state: () => state,
        replace: (twin) => (state = stored(twin)),
        publicState: () => null,
        hidden: () => ({}),
        phase: () => "play",
        view,
        active() {
          const { status, activePlayerId } = module.summarize(state);
          return status === "ended" ? [] : activePlayerId ? [activePlayerId] : seats;
        },
        legal: (seat) => module.legalActions(state, seat),
        apply(seat, action) {
          const { next } = attempt(seat, action);
          if (next) state = stored(next);
          return Boolean(next);
        },
        sent: (viewer) => ({
          view: view(viewer),
          summary: module.summarize(state),
          version: module.versionOf?.(state),
          log: module.movesOf?.(state),
          refusals: viewer
            ? probes.map((action) => attempt(viewer, action).refusal ?? "accepted")
            : undefined,
        }),
      };
    },
  };
  const { moves } = await new Adapter(framework, declared).play({ seed: -1, most: 100 });
  const distinct = new Map(moves.map(({ move }) => [JSON.stringify(move), move]));
  probes = [...distinct.values()].slice(0, PROBES);
  return framework;
}

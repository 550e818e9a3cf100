// `game-hub-dominoes/module`: the default export is the hub's GameModule.
import { CATALOG, SCHEMA_VERSION, call } from "../core.js";
import { GameError } from "../error.js";
import { applyAction, createGame, legalActions, readAction, viewFor } from "../game.js";
import type { Catalog, GameSummary, MoveRecord } from "../generated/wire.js";
import type { Randomness } from "../secret.js";
import { matchText, stateOf, type GameState } from "../state.js";
import type { DominoesModule, ErrorResponse, ParsedAction } from "./contract.js";
import { createBotDriver, type KnownBots } from "./driver.js";
import { routes } from "./routes.js";

export type { DominoesModule, ModuleContext } from "./contract.js";

/** The module, with a say in where its secrets come from. */
export function createModule(randomness: Randomness = {}): DominoesModule {
  const knownBots: KnownBots = new Map();
  return {
    ...(CATALOG as Catalog & Pick<DominoesModule, "tableOptions">),
    kernelContract: 1,
    schemaVersion: SCHEMA_VERSION,
    createGame: (newGame) => createGame(newGame, randomness),
    applyAction,
    legalActions,
    viewFor(state, viewer) {
      // A bare id is the hub following the seat on turn for a request that named no viewer.
      const followsBot = typeof viewer === "string" && knownBots.get(state.id)?.includes(viewer);
      return viewFor(state, followsBot ? null : viewer);
    },
    parseAction,
    summarize,
    versionOf: (state) => state.version,
    movesOf: (state) => call((core) => core.movesOf(matchText(state))) as MoveRecord[],
    mapError,
    migrate,
    routes,
    createBotDriver: (context) => createBotDriver(context, knownBots),
  };
}

function parseAction(action: unknown): ParsedAction {
  try {
    return { ok: true, action: readAction(action) };
  } catch (error) {
    return { ok: false, message: mapError(error)?.message ?? "the action cannot be read" };
  }
}

function summarize({ id, turn, status, activePlayerId, players }: GameState): GameSummary {
  return { id, turn, status, activePlayerId, players };
}

function mapError(error: unknown): ErrorResponse | null {
  if (!(error instanceof GameError)) return null;
  return { status: error.status, code: error.code, message: error.message };
}

/**
 * A throw here would break the hub's list of games for everybody. So a state that cannot be read
 * is kept as it is: it carries its own version, and playing it gives the cause.
 */
function migrate(state: unknown, from: number): unknown {
  try {
    return stateOf(call((core) => core.migrate(matchText(state as GameState), from)));
  } catch {
    return state;
  }
}

const dominoes: DominoesModule = createModule();
export default dominoes;

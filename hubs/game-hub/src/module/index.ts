// `game-hub-dominoes/module`: the default export is the hub's GameModule.
import { CATALOG, SCHEMA_VERSION, call } from "../core.js";
import { GameError } from "../error.js";
import { deal, readAction } from "../game.js";
import type { Catalog, GameSummary, MoveRecord } from "../generated/wire.js";
import { checkRandomness, type Randomness } from "../secret.js";
import { matchText, stateOf, type GameState } from "../state.js";
import { forPeopleOnly } from "./bot-seats.js";
import type { DominoesModule, ErrorResponse, ModuleContext, ParsedAction } from "./contract.js";
import { createBotDriver } from "./driver.js";
import { routes } from "./routes.js";

export type { DominoesModule, ModuleContext } from "./contract.js";

/** The module, with a say in where its secrets come from. Each serves one hub at a time. */
export function createModule(randomness: Randomness = {}): DominoesModule {
  checkRandomness(randomness);
  // The hub makes its bot driver at boot, before any request. Until then there are no bots.
  let hub: ModuleContext | undefined;
  return {
    ...(CATALOG as Catalog & Pick<DominoesModule, "tableOptions">),
    kernelContract: 1,
    schemaVersion: SCHEMA_VERSION,
    createGame: (newGame) => deal(newGame, randomness),
    ...forPeopleOnly((gameId) => hub?.botSeats.listForGame(gameId) ?? []),
    parseAction,
    summarize,
    versionOf: (state) => state.version,
    movesOf: (state) => call((core) => core.movesOf(matchText(state))) as MoveRecord[],
    mapError,
    migrate,
    routes,
    createBotDriver(context) {
      hub = context;
      return createBotDriver(context);
    },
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

// `game-hub-dominoes/module`: the default export is the hub's GameModule.
import { isRecord } from "../arguments.js";
import { CATALOG, SCHEMA_VERSION } from "../core.js";
import { GameError } from "../error.js";
import { deal, readAction, rulesOf } from "../game.js";
import { withoutBotSeats } from "./bot-seats.js";
import type { DominoesModule, ErrorResponse, ModuleContext, ParsedAction } from "./contract.js";
import { createBotDriver } from "./driver.js";
import { withRematchRules } from "./rematch.js";
import { routes } from "./routes.js";
import { readSettings, type ModuleSettings } from "./settings.js";
import { migrate, movesOf, summarize, versionOf } from "./stored.js";

export type { UnreadableView } from "../unreadable.js";
export type { DominoesModule, ModuleContext } from "./contract.js";
export type { ModuleSettings } from "./settings.js";

/** The module, as a hub's owner wants it. Each serves one hub at a time. */
export function createModule(settings: ModuleSettings = {}): DominoesModule {
  const { randomness, defaults, tableOptions } = readSettings(settings);
  // The hub makes its bot driver at boot, before any request. Until then there are no bots.
  let hub: ModuleContext | undefined;
  // A rematch is made with every default. This is the latest such game, until its first tick.
  let possibleRematchId: string | undefined;

  function mayBeRematch(gameId: string): boolean {
    if (gameId !== possibleRematchId) return false;
    possibleRematchId = undefined;
    return true;
  }

  return {
    ...CATALOG,
    tableOptions,
    kernelContract: 1,
    schemaVersion: SCHEMA_VERSION,
    createGame(newGame) {
      const { options: picked = {} } = newGame;
      const options = isRecord(picked) ? { ...defaults, ...picked } : picked;
      const state = deal(newGame, rulesOf({ ...newGame, options }, { nearest: true }), randomness);
      const hasDefaults = Object.entries(options).every(([id, value]) => value === defaults[id]);
      possibleRematchId = hasDefaults ? state.id : undefined;
      return state;
    },
    ...withoutBotSeats((gameId) => hub?.botSeats.listForGame(gameId) ?? []),
    parseAction,
    summarize,
    versionOf,
    movesOf,
    mapError,
    migrate,
    routes,
    createBotDriver(context) {
      hub = context;
      return withRematchRules(createBotDriver(context), context, mayBeRematch, randomness);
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

function mapError(error: unknown): ErrorResponse | null {
  if (!(error instanceof GameError)) return null;
  return { status: error.status, code: error.code, message: error.message };
}

const dominoes: DominoesModule = createModule();
export default dominoes;

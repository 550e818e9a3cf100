// Makes either game's GameModule.
import { isRecord } from "../arguments.js";
import { catalogOf, schemaVersionOf } from "../core.js";
import { GameError } from "../error.js";
import { deal, readAction, rulesOf } from "../game.js";
import type { GameId } from "../games.js";
import { withoutBotSeats } from "./bot-seats.js";
import type { ErrorResponse, GameModule, ModuleContext, ParsedAction } from "./contract.js";
import { createBotDriver } from "./driver.js";
import { withRematchRules } from "./rematch.js";
import { routes } from "./routes.js";
import { readSettings, type ModuleSettings } from "./settings.js";
import { migrate, movesOf, summarize, versionOf } from "./stored.js";

/** A game's module, as a hub's owner wants it. Each serves one hub at a time. */
export function moduleOf<Game extends GameId>(
  game: Game,
  settings: ModuleSettings,
): GameModule<Game> {
  const catalog = catalogOf(game);
  const { randomness, defaults, tableOptions } = readSettings(catalog, settings);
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
    ...catalog,
    tableOptions,
    kernelContract: 1,
    schemaVersion: schemaVersionOf(game),
    createGame(newGame) {
      const { options: picked = {} } = newGame;
      const options = isRecord(picked) ? { ...defaults, ...picked } : picked;
      const rules = rulesOf(game, { ...newGame, options }, { nearest: true });
      const state = deal(game, newGame, rules, randomness);
      const hasDefaults = Object.entries(options).every(([id, value]) => value === defaults[id]);
      possibleRematchId = hasDefaults ? state.id : undefined;
      return state;
    },
    ...withoutBotSeats(game, (gameId) => hub?.botSeats.listForGame(gameId) ?? []),
    parseAction: (action) => parseAction(game, action),
    summarize,
    versionOf,
    movesOf: (state) => movesOf(game, state),
    mapError,
    migrate: (state, from) => migrate(game, state, from),
    routes(app, context) {
      routes(game, app, context);
    },
    createBotDriver(context) {
      hub = context;
      const driver = createBotDriver(game, context);
      return withRematchRules(game, driver, context, mayBeRematch, randomness);
    },
  };
}

function parseAction<Game extends GameId>(game: Game, action: unknown): ParsedAction<Game> {
  try {
    return { ok: true, action: readAction(game, action) };
  } catch (error) {
    return { ok: false, message: mapError(error)?.message ?? "the action cannot be read" };
  }
}

function mapError(error: unknown): ErrorResponse | null {
  if (!(error instanceof GameError)) return null;
  return { status: error.status, code: error.code, message: error.message };
}

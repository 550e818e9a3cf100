// The shapes that the hub checks, as far as dominoes uses them. Its kernel is not a dependency.
import type { Viewer } from "../game.js";
import type { ActionOf, GameId, ViewOf } from "../games.js";
import type { Catalog, GameSummary, MoveRecord, TableOption } from "../generated/wire.js";
import type { NewGame } from "../new-game.js";
import type { GameState } from "../state.js";
import type { UnreadableView } from "../unreadable.js";

/** A refusal as the hub sends it. */
export interface ErrorResponse {
  readonly status: number;
  readonly code: string;
  readonly message: string;
}

/** An action, or why a request holds none. */
export type ParsedAction<Game extends GameId> =
  { ok: true; action: ActionOf<Game> } | { ok: false; message: string };

/** What the hub lends to a game's bot driver and routes. */
export interface ModuleContext {
  /** The hub's SQLite handle. */
  readonly db?: { prepare(sql: string): { get(key: string): unknown } };
  readonly games: {
    get(gameId: string): unknown;
    update(state: unknown): unknown;
  };
  readonly botSeats: {
    listForGame(gameId: string): readonly string[];
    difficultiesForGame(gameId: string): Readonly<Record<string, string | undefined>>;
  };
  rng(): number;
  pushGame(gameId: string, state: unknown): unknown;
}

/** Moves a game's bots. */
export interface BotDriver {
  tick(gameId: string): void;
}

/** Fastify, with the prefix `/games/:id/` and the game's id. */
export interface App {
  get(path: string, handler: (request: { params: unknown }, reply: Reply) => unknown): unknown;
}

/** Fastify's reply. */
export interface Reply {
  code(status: number): { send(body: unknown): unknown };
}

/** The hub's `GameModule`. Every call is synchronous. */
export interface GameModule<Game extends GameId> extends Readonly<Catalog> {
  /** An option with no help leaves it out: it is never null. */
  readonly tableOptions: (TableOption & { help?: string })[];
  readonly kernelContract: 1;
  readonly schemaVersion: number;
  readonly createGame: (newGame: NewGame) => GameState;
  readonly applyAction: (state: GameState, playerId: string, action: ActionOf<Game>) => GameState;
  readonly legalActions: (state: GameState, playerId?: string) => ActionOf<Game>[];
  readonly viewFor: (state: GameState, viewer: Viewer) => ViewOf<Game> | UnreadableView;
  readonly parseAction: (action: unknown) => ParsedAction<Game>;
  readonly summarize: (state: GameState) => GameSummary;
  readonly versionOf: (state: GameState) => number;
  readonly movesOf: (state: GameState) => MoveRecord[];
  readonly mapError: (error: unknown) => ErrorResponse | null;
  readonly migrate: (state: unknown, from: number) => unknown;
  readonly routes: (app: App, context: ModuleContext) => void;
  readonly createBotDriver: (context: ModuleContext) => BotDriver;
}

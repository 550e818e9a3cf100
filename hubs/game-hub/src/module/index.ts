// `game-hub-dominoes/module`: the default export is the hub's GameModule for the line games.
import type { GameModule } from "./contract.js";
import { moduleOf } from "./create.js";
import type { ModuleSettings } from "./settings.js";

export type { UnreadableView } from "../unreadable.js";
export type { ModuleContext } from "./contract.js";
export type { ModuleSettings } from "./settings.js";

/** The hub's `GameModule`. Every call is synchronous. */
export type DominoesModule = GameModule<"dominoes">;

/** The module, as a hub's owner wants it. Each serves one hub at a time. */
export function createModule(settings: ModuleSettings = {}): DominoesModule {
  return moduleOf("dominoes", settings);
}

const dominoes: DominoesModule = createModule();
export default dominoes;

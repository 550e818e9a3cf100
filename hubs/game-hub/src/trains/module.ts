// `game-hub-dominoes/trains/module`: the default export is the hub's GameModule for the train games.
import type { GameModule } from "../module/contract.js";
import { moduleOf } from "../module/create.js";
import type { ModuleSettings } from "../module/settings.js";

export type { UnreadableView } from "../unreadable.js";
export type { ModuleContext } from "../module/contract.js";
export type { ModuleSettings } from "../module/settings.js";

/** The hub's `GameModule`. Every call is synchronous. */
export type TrainsModule = GameModule<"trains">;

/** The module, as a hub's owner wants it. Each serves one hub at a time. */
export function createModule(settings: ModuleSettings = {}): TrainsModule {
  return moduleOf("trains", settings);
}

const trains: TrainsModule = createModule();
export default trains;

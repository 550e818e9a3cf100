// What a hub's owner may choose.
import { badArgument, checkKeys } from "../arguments.js";
import type { GameId } from "../games.js";
import type { Catalog } from "../generated/wire.js";
import { checkRandomness, type Randomness } from "../secret.js";
import type { GameModule } from "./contract.js";

type Option = GameModule<GameId>["tableOptions"][number];

/** The argument of `createModule`. */
export interface ModuleSettings extends Randomness {
  /** The style of a table that names none. `all-fives` or `mexican-train` unless given. */
  readonly defaultStyle?: string;
  /** The ids of the options that the hub's form shows, in that order. All of them unless given. */
  readonly tableOptions?: readonly string[];
}

interface Settings {
  readonly randomness: Randomness;
  /** Every option's default, shown or not. */
  readonly defaults: Readonly<Record<string, string | boolean>>;
  readonly tableOptions: Option[];
}

/** Throws a 400 `GameError` that names whatever is unknown or invalid. */
export function readSettings(catalog: Catalog, settings: ModuleSettings): Settings {
  checkKeys(settings, "the module's settings", ["reproducible", "defaultStyle", "tableOptions"]);
  const { defaultStyle, tableOptions: shown, ...randomness } = settings;
  checkRandomness(randomness);
  const options = (catalog.tableOptions as Option[]).map((option) =>
    option.id === "style" && defaultStyle !== undefined
      ? withDefault(option, defaultStyle)
      : option,
  );
  return {
    randomness,
    defaults: Object.fromEntries(options.map((option) => [option.id, option.default])),
    tableOptions: shown === undefined ? options : pick(options, shown),
  };
}

function withDefault(option: Option, style: string): Option {
  const styles = option.type === "choice" ? option.choices.map(({ value }) => value) : [];
  if (!styles.includes(style)) {
    throw badArgument(`\`defaultStyle\` must be one of ${styles.join(", ")}`);
  }
  return { ...option, default: style } as Option;
}

function pick(options: readonly Option[], ids: unknown): Option[] {
  if (!Array.isArray(ids)) throw badArgument("`tableOptions` must be a list of options' ids");
  return Array.from<unknown>(ids).map((id, place) => {
    const option = options.find((known) => known.id === id);
    if (ids.indexOf(id) < place) throw badArgument(`\`tableOptions\` repeats "${String(id)}"`);
    if (option) return option;
    const known = options.map(({ id }) => id).join(", ");
    throw badArgument(`\`tableOptions\` has "${String(id)}"; the options are ${known}`);
  });
}

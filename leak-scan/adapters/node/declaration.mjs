// What each viewer may know, and which zones are hidden.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { UserError } from "./user-error.mjs";

/** @import { Declaration, State } from "./types.js" */

/** Each key of a declaration, with the types that its value may have. @type {Record<string, string[]>} */
const KEYS = {
  know: ["list", "function"],
  hidden: ["list", "function"],
  secret: ["list", "function"],
  phase: ["string", "function"],
  phases: ["list"],
  ignore: ["list"],
  players: ["number"],
  options: ["object"],
  moves: ["function"],
  choose: ["function"],
  twin: ["function"],
  effort: ["number"],
  draft: ["boolean"],
};

/**
 * @param {string} file JSON, or a module with the declaration as its default export.
 * @returns {Promise<Declaration>}
 */
export async function loadDeclaration(file) {
  let declared;
  try {
    declared = file.endsWith(".json")
      ? JSON.parse(new TextDecoder().decode(readFileSync(file)))
      : (await import(pathToFileURL(file).href)).default;
  } catch (error) {
    throw new UserError(`${file} cannot be loaded: ${error}`);
  }
  for (const [key, value] of Object.entries({ know: undefined, hidden: undefined, ...declared })) {
    const kinds = KEYS[key];
    if (!kinds)
      throw new UserError(`${file} has \`${key}\`; the keys are ${Object.keys(KEYS).join(", ")}`);
    const isList = Array.isArray(value) && value.every((item) => typeof item === "string");
    if (!kinds.includes(isList ? "list" : typeof value)) {
      throw new UserError(`${file} needs \`${key}\` to be a ${kinds.join(" of strings, or a ")}`);
    }
  }
  return declared;
}

/**
 * Every value at a dotted path. `*` is every key, `$me` the viewer's and `$others` the rest. A seat's
 * key is its id, or in a list its place.
 * @param {State} state
 * @param {string} path
 * @param {string[]} seats
 * @param {string | null} viewer
 * @returns {unknown[]}
 */
export function select(state, path, seats, viewer) {
  let found = [state];
  for (const key of path.split(".")) {
    found = found.flatMap((value) => {
      if (value === null || value === undefined) return [];
      if (!["*", "$me", "$others"].includes(key)) return [value[key]];
      const own = Array.isArray(value) ? String(seats.indexOf(viewer ?? "")) : viewer;
      const isWanted = (/** @type {string} */ name) =>
        key === "*" || (name === own) === (key === "$me");
      return Object.keys(value)
        .filter(isWanted)
        .map((name) => value[name]);
    });
  }
  return found;
}

/**
 * Whether a value holds nothing to hide.
 * @param {unknown} value
 * @returns {boolean}
 */
export function isEmpty(value) {
  if (value === null || value === undefined) return true;
  return typeof value === "object" && Object.values(value).every(isEmpty);
}

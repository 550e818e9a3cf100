// Games are written for bundlers: `boardgame.io/core` is a directory, and `./cards` has no extension.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** @type {import("node:module").ResolveHook} */
export async function resolve(name, context, next) {
  try {
    return await next(name, context);
  } catch {
    const path = createRequire(context.parentURL ?? import.meta.url).resolve(name);
    return next(pathToFileURL(path).href, context);
  }
}

// A first declaration, from which parts of the state each viewer is shown.
import { isDeepStrictEqual } from "node:util";
import { isEmpty, select } from "./declaration.mjs";

/** @import { Adapter } from "./adapter.mjs" */
/** @typedef {{ state: any, views: any[] }} Sample The views are each seat's, then a spectator's. */

const MATCHES = 3;

/**
 * @param {Adapter} adapter
 * @returns {Promise<{ text: string }>}
 */
export async function draft(adapter) {
  const { name, seats, root } = adapter.framework;
  const viewers = [...seats, null];
  /** @type {Sample[]} */
  const samples = [];
  for (let seed = 0; seed < MATCHES; seed++) {
    await adapter.play({ seed, most: 100 }, (match) => {
      // Most games show everything at the end.
      if (match.active().length === 0) return;
      const views = viewers.map((viewer) => match.view(viewer));
      samples.push(JSON.parse(JSON.stringify({ state: match.state(), views })));
    });
  }

  /** @type {Record<"know" | "hidden", string[]>} */
  const lists = { know: [], hidden: [] };
  const values = (/** @type {string} */ path) =>
    samples
      .flatMap(({ state }) => select(state, path, seats, null))
      .filter((value) => !isEmpty(value));
  const isShown = (/** @type {string} */ path) =>
    samples.every(({ state, views }) =>
      viewers.every((viewer, place) =>
        isDeepStrictEqual(
          select(state, path, seats, viewer),
          select(views[place], path, seats, viewer),
        ),
      ),
    );
  const isPerSeat = (/** @type {any} */ value) =>
    typeof value === "object" &&
    (Array.isArray(value)
      ? value.length === seats.length
      : Object.keys(value).every((key) => seats.includes(key)));

  /** @param {string} path `$me` in it stands for every seat in turn. */
  function classify(path) {
    const [everyones, others] = ["*", "$others"].map((key) => path.replace("$me", key));
    const found = values(everyones);
    if (isShown(everyones)) {
      lists.know.push(everyones);
    } else if (path === everyones && found.every(isPerSeat)) {
      classify(`${path}.$me`);
    } else if (
      found.every((value) => value?.constructor === Object) &&
      path.split(".").length < 4
    ) {
      for (const key of new Set(found.flatMap((value) => Object.keys(Object(value)))))
        classify(`${path}.${key}`);
    } else {
      if (path !== everyones && isShown(path)) lists.know.push(path);
      if (found.every(Array.isArray)) lists.know.push(`${everyones}.length`);
      lists.hidden.push(others);
    }
  }
  const topKeys = samples.flatMap(({ state }) =>
    Object.keys(root.reduce((parent, key) => parent[key], state)),
  );
  for (const key of new Set(topKeys)) classify([...root, key].join("."));

  const list = (/** @type {string[]} */ paths) =>
    `[${paths.map((path) => JSON.stringify(path)).join(", ")}]`;
  return {
    text: `// What each viewer of ${JSON.stringify(name)} may know. This draft comes from what the game sends
// now, leaks included. Check each line against the rules, and then delete \`draft\`.
export default {
  draft: true,
  players: ${seats.length},
  know: ${list(lists.know)},
  hidden: ${list(lists.hidden)},
  // The names of the moves whose arguments the other seats do not see, such as a sealed bid.
  secret: [],
};`,
  };
}

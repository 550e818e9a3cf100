// A first declaration, from which parts of the state each viewer is shown.
import { isDeepStrictEqual } from "node:util";
import { isEmpty, select } from "./declaration.mjs";

/** @import { Audit } from "./audit.mjs" */
/** @typedef {{ state: any, views: any[] }} Sample The views are each seat's, then a spectator's. */

const MATCHES = 3;

/**
 * @param {Audit} audit
 * @returns {Promise<{ text: string }>}
 */
export async function draft(audit) {
  const { name, seats, root } = audit.framework;
  const viewers = [...seats, null];
  /** @type {Sample[]} */
  const samples = [];
  for (let seed = 0; seed < MATCHES; seed++) {
    await audit.play({ seed, most: 100 }, (table) => {
      // Most games show everything at the end.
      if (table.active().length === 0) return;
      const views = viewers.map((viewer) => table.view(viewer));
      samples.push(JSON.parse(JSON.stringify({ state: table.state(), views })));
    });
  }

  /** @type {Record<"know" | "hidden", string[]>} */
  const lists = { know: [], hidden: [] };
  const values = (/** @type {string} */ path) =>
    samples.flatMap(({ state }) => select(state, path, seats, null)).filter((it) => !isEmpty(it));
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
    } else if (found.every((it) => it?.constructor === Object) && path.split(".").length < 4) {
      for (const key of new Set(found.flatMap((it) => Object.keys(Object(it)))))
        classify(`${path}.${key}`);
    } else {
      if (path !== everyones && isShown(path)) lists.know.push(path);
      if (found.every(Array.isArray)) lists.know.push(`${everyones}.length`);
      lists.hidden.push(others);
    }
  }
  const tops = samples.flatMap(({ state }) =>
    Object.keys(root.reduce((it, key) => it[key], state)),
  );
  for (const key of new Set(tops)) classify([...root, key].join("."));

  const list = (/** @type {string[]} */ paths) =>
    `[${paths.map((it) => JSON.stringify(it)).join(", ")}]`;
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

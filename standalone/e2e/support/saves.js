// Helpers that set up a test through the app's browser storage.
import { readFileSync } from "node:fs";
import { waitForPhase } from "./table.js";

/** Waits until the app itself has drawn a screen, in place of the prerendered one. */
export const appIsThere = (page) => page.waitForFunction(() => !document.getElementById("splash") && document.querySelector("h1") !== null);

/** Every entry of the app's IndexedDB, as `[name, text]`. */
export function indexedDbEntries(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("dominoes"));
    const store = database.transaction("values").objectStore("values");
    const [names, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database.close();
    return names.map((name, index) => [name, texts[index]]);
  });
}

/** The value that the app has stored under `name`, or undefined. */
export async function stored(page, name) {
  const local = await page.evaluate((key) => localStorage.getItem(key), `dominoes.${name}`);
  const text = local ?? new Map(await indexedDbEntries(page)).get(name);
  return JSON.parse(text ?? null)?.value;
}

/** Stores `value` under `name`, as a value in that version of its `format`. */
export function store(page, name, value, format = 1) {
  const entry = [`dominoes.${name}`, JSON.stringify({ format, value })];
  return page.evaluate(([key, text]) => localStorage.setItem(key, text), entry);
}

/** Stores `table` as the house rules that the My table screen shows. */
export const storeMyTable = (page, table) => store(page, "my-tables", { shown: table.style, tables: [table] }, 2);

/** The JSON of a frozen fixture. */
export const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8"));

/** Stores each value of a fixture that maps names to stored values. The app reads them at its next load. */
export async function storeFixture(page, name) {
  for (const [key, { format, value }] of Object.entries(fixture(name))) await store(page, key.replace(/^dominoes\./, ""), value, format);
}

/**
 * Returns a `prepare` for `app.open`. Moves are shown with no pauses, and the browser's randomness comes from
 * `seed`, so every run is dealt the same tiles. `board` holds any other preferences.
 */
export function instantPlay({ seed = 1, board = {} } = {}) {
  const preferences = JSON.stringify({ format: 1, value: { board: { speed: "instant", ...board } } });
  return async (context) => {
    await context.addInitScript(storePreferences, preferences);
    await context.addInitScript(seedRandomness, seed);
  };
}

function storePreferences(preferences) {
  if (!location.protocol.startsWith("http")) return;
  try {
    localStorage["dominoes.preferences"] ??= preferences;
  } catch {
    // A test has filled localStorage, and the app has moved the preferences to IndexedDB.
  }
}

/** Runs in a page, and makes the page's randomness come from `seed`. */
export function seedRandomness(seed) {
  let state = seed;
  const nextByte = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
  crypto.getRandomValues = (bytes) => {
    bytes.set(bytes.map(nextByte));
    return bytes;
  };
}

/** Starts a match of `style` from the start screen, in any language, and waits for the player's first turn. */
export async function startStyle(page, style, { level } = {}) {
  await page.click(`.start-card[href="#/style/${style}"]`);
  if (level) await page.getByRole("radio", { name: level }).first().check();
  await page.click(".pinned .primary");
  await waitForPhase(page, "turn");
}

export const tiles = (text) => text.split(" ");

/** Returns the changes for `restartWith` that set the first hand's tiles. */
export const dealt = (hands, stock) => ({ deals: [{ hands, stock, leader: null, lowLeft: false }] });

/** Starts the saved match over, with `changes` to its state, such as `start` scores or `deals`. */
export async function restartWith(page, changes) {
  const solo = await stored(page, "match");
  await store(page, "match", { ...solo, game: { ...solo.game, version: 0, moves: "", ...changes } });
  await page.evaluate((style) => localStorage.removeItem(`dominoes-note.match.${style}`), solo.game.rules.style);
  await page.reload();
  await waitForPhase(page, "turn", "result", "over");
}

/** Starts a style with every side a point short of winning, so the match is soon over. */
export async function startNearTheEnd(page, style) {
  await startStyle(page, style);
  const { game } = await stored(page, "match");
  await restartWith(page, { start: game.start.map(() => game.rules.settings.target - 1) });
}

/** Waits until the service worker has cached a file whose address ends in `name`. */
export async function waitUntilCached(page, name) {
  await page.evaluate(async (ending) => {
    await navigator.serviceWorker.ready;
    for (;;) {
      const cache = await caches.open((await caches.keys()).at(-1));
      if ((await cache.keys()).some(({ url }) => url.endsWith(ending))) return;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }, name);
}

/** Opens a second tab at the page's address. The tab gets no storage events, as if the browser had suspended it. */
export async function openStaleTab(page) {
  const tab = await page.context().newPage();
  await tab.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await tab.goto(page.url());
  await appIsThere(tab);
  return tab;
}

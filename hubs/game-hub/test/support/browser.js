// Chromium, found through CHROMIUM or on PATH, and a player's moves on the Board.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import which from "which";

/** Long enough for a busy machine: tests wait on conditions, so a quiet one never waits this. */
const PATIENCE = 120_000;

/** As the first release stores them: every later one must still read this. */
const SETTINGS_KEY = "game-hub-dominoes/settings/1";
const HURRIED = '{"speed":"instant","talk":false}';

export const PAGE = { root: "stand-in/page", configFile: false, logLevel: "warn" };

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? which.sync("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** A phone in a fresh profile. Test `t` fails on any error in it but those that match `expected`. */
export async function newPage(t, browser, { settings = HURRIED, expected } = {}) {
  const phone = { viewport: { width: 390, height: 844 }, locale: "en-US" };
  const context = await browser.newContext({ ...phone, reducedMotion: "reduce" });
  context.setDefaultTimeout(PATIENCE);
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(String(error.error())));
  t.after(async () => {
    const unexpected = errors.filter((error) => !expected?.test(error));
    await context.close();
    assert.deepEqual(unexpected, []);
  });
  const store = (entry) => location.protocol === "http:" && localStorage.setItem(...entry);
  if (settings) await context.addInitScript(store, [SETTINGS_KEY, settings]);
  return context.newPage();
}

export function address(site, id, viewer) {
  return `${site}?game=${id}${viewer === undefined ? "" : `&viewer=${viewer}`}`;
}

/** Waits for the Board to be in one of these phases, and tells which. */
export function phase(page, ...phases) {
  const board = page.locator(phases.map((name) => `.dm[data-phase="${name}"]`).join());
  return board.getAttribute("data-phase");
}

export function rack(page) {
  return page.locator(".dm-held").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.tile));
}

/** Makes the first legal move of `view` on the Board. */
export async function click(page, view) {
  await page.locator(`.dm[data-phase="turn"][data-seq="${view.version}"]`).waitFor();
  const [{ type, tile, arm }] = view.legalActions;
  if (type === "play") {
    await page.locator(`.dm-held[data-tile="${tile}"]`).click();
    await page.locator(arm ? `.dm-end[data-arm="${arm}"]` : ".dm-lead").click();
  } else {
    await page.getByRole("button", { name: type === "draw" ? /^Draw/ : "Pass" }).click();
  }
}

/** Makes that move, and waits for the page to have the hub's answer. */
export async function play(page, view) {
  await click(page, view);
  await page.locator(`header[data-busy="false"]:not([data-version="${view.version}"])`).waitFor();
}

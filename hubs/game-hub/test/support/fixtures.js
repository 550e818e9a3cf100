// The `test` of the browser tests. Each has a seeded hub of its own, which serves the built page.
import assert from "node:assert/strict";
import { test as base } from "@playwright/test";
import { address } from "./browser.js";
import { SITE } from "./build-page.js";
import { startHub } from "./hub.js";

/** The first release stores settings under this key, and every later one must still read them. */
const SETTINGS_KEY = "game-hub-dominoes/settings/1";
const FAST_SETTINGS = '{"speed":"instant","talk":false}';

export const test = base.extend({
  game: ["dominoes", { option: true }],
  hub: [
    async ({ game }, provide) => {
      const hub = await startHub({ SITE, GAME: game });
      await provide(hub);
      await hub.stop();
    },
    // The hub then outlives the pages, which would report its going.
    { auto: true },
  ],

  /** Gives a phone in a fresh profile. The test fails on any error in it but those that match `expected`. */
  async newPage({ browser }, provide) {
    const contexts = [];
    const unexpected = [];
    await provide(async ({ settings = FAST_SETTINGS, expected } = {}) => {
      const phone = { viewport: { width: 390, height: 844 }, locale: "en-US" };
      const context = await browser.newContext({ ...phone, reducedMotion: "reduce" });
      contexts.push(context);
      const note = (error) => expected?.test(error) || unexpected.push(error);
      context.on("console", (message) => message.type() === "error" && note(message.text()));
      context.on("weberror", (error) => note(String(error.error())));
      const store = (entry) => location.protocol === "http:" && localStorage.setItem(...entry);
      if (settings) await context.addInitScript(store, [SETTINGS_KEY, settings]);
      return context.newPage();
    });
    const errors = [...unexpected];
    await Promise.all(contexts.map((context) => context.close()));
    assert.deepEqual(errors, []);
  },

  /** Gives such a phone at a game, as a viewer. */
  async open({ hub, newPage }, provide) {
    await provide(async (id, viewer, options) => {
      const page = await newPage(options);
      await page.goto(address(hub.url, id, viewer));
      return page;
    });
  },
});

// The `test` of every browser test, with its one fixture, `app`.
import assert from "node:assert/strict";
import { test as base } from "@playwright/test";
import { PHONE } from "./browser.js";
import { installClock } from "./page-clock.js";
import { appIsThere, seedRandomness } from "./saves.js";
import { serveRelease, serveSeeded } from "./server.js";

/** Pages' seeds start above the seeds that tests choose for themselves. */
const FIRST_PAGE_SEED = 1000;

/** One test's servers and pages. They are all its own, so no test depends on another. */
class App {
  #cleanups = [];
  #servers = 0;
  #pages = 0;

  constructor(browser, serverFlags, isRelease) {
    Object.assign(this, { browser, serverFlags, isRelease });
  }

  /** Runs `cleanup` once the test is over. */
  after(cleanup) {
    this.#cleanups.push(cleanup);
  }

  /** Starts a server besides `app.server`, with a seed of its own. */
  async serve(options) {
    const start = this.isRelease ? serveRelease : serveSeeded;
    const server = await start({ flags: this.serverFlags, seed: ++this.#servers, ...options });
    this.after(server.stop);
    return server;
  }

  /**
   * Returns a page in a fresh, seeded profile, at `options.url` or the start screen. The test fails on
   * any console error, uncaught exception or request to another origin.
   *
   * Options are Playwright's for a context, plus `prepare(context)`, which runs before the page
   * loads, `expectedErrors`, a pattern for the console errors that the test causes on purpose, and
   * `waitForApp`, which is false for a test of what comes before the app has arrived.
   */
  async open({ url = this.server.url, prepare, expectedErrors, waitForApp = true, ...options } = {}) {
    const defaults = { ...PHONE, locale: "en-US", reducedMotion: "reduce" };
    const device = options.viewport ? { hasTouch: false, isMobile: false } : {};
    const seed = FIRST_PAGE_SEED + this.#pages++;
    const context = await this.browser.newContext({ ...defaults, ...device, ...options });
    const faults = watchForFaults(context, new URL(url).origin);
    this.after(async () => {
      await context.close();
      assert.deepEqual(faults.filter((fault) => !expectedErrors?.test(fault)), []);
    });
    await context.addInitScript(seedRandomness, seed);
    await context.addInitScript(installClock);
    await prepare?.(context);
    const page = await context.newPage();
    await page.goto(url, { waitUntil: waitForApp ? "load" : "domcontentloaded" });
    if (waitForApp) await appIsThere(page);
    return page;
  }

  /** Runs every cleanup, the latest first, and then throws the first error among them. */
  async cleanUp() {
    const faults = [];
    for (const cleanup of this.#cleanups.reverse()) await Promise.resolve(cleanup()).catch((fault) => faults.push(fault));
    if (faults.length > 0) throw faults[0];
  }
}

export const test = base.extend({
  /** The flags of `dominoes serve`. */
  serverFlags: ["--beat-ms 0", { option: true }],
  /** Whether the server is the release build. That build cannot be seeded, so it suits only tests with no rooms. */
  isRelease: [false, { option: true }],
  async app({ browser, serverFlags, isRelease }, use) {
    const app = new App(browser, serverFlags.split(" "), isRelease);
    app.server = await app.serve();
    await use(app);
    await app.cleanUp();
  },
});

function watchForFaults(context, origin) {
  const faults = [];
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(message.text());
  });
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(`outside request: ${request.url()}`);
  });
  return faults;
}

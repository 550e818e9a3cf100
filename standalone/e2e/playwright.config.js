import { defineConfig } from "@playwright/test";
import { FASTEST_CHROMIUM, TIMEOUT_MS } from "./support/browser.js";

/** The core tests cover what every player does. scripts/test runs only these, to stay under twenty minutes, and .ci/run adds the rest. */
const CORE = /\/(fair-play|keyboard|play|released-\w+|review|rooms|saves|screens|start)\.test\.js$/;

export default defineConfig({
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 10 * TIMEOUT_MS,
  expect: { timeout: TIMEOUT_MS },
  reporter: "list",
  use: {
    launchOptions: FASTEST_CHROMIUM,
    actionTimeout: TIMEOUT_MS,
    navigationTimeout: TIMEOUT_MS,
    // Recording the page at every step adds a third to the time. `--trace on` does it for a rerun.
    trace: { mode: "retain-on-failure", screenshots: false, snapshots: false, sources: false },
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "core", testDir: "tests", testMatch: CORE },
    { name: "rest", testDir: "tests", testIgnore: [CORE, "first-load.test.js"] },
    // Only the optimised app can show its size, and that its bots still make the same moves.
    { name: "release", testDir: "tests", testMatch: ["first-load.test.js", "master.test.js"], use: { isRelease: true } },
    { name: "webkit-and-firefox", testDir: "browsers" },
  ],
});

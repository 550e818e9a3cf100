import { defineConfig } from "@playwright/test";
import { PATIENCE, QUICKEST_CHROMIUM } from "./support/browser.js";

export default defineConfig({
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 10 * PATIENCE,
  expect: { timeout: PATIENCE },
  reporter: "list",
  use: {
    launchOptions: QUICKEST_CHROMIUM,
    actionTimeout: PATIENCE,
    navigationTimeout: PATIENCE,
    // Recording the page at every step adds a third to the time. `--trace on` does it for a rerun.
    trace: { mode: "retain-on-failure", screenshots: false, snapshots: false, sources: false },
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "chromium", testDir: "tests", testIgnore: "first-load.test.js" },
    // What only the optimised app can show: its size, and that its bots still make the same moves.
    { name: "release", testDir: "tests", testMatch: ["first-load.test.js", "master.test.js"], use: { isRelease: true } },
    { name: "webkit-and-firefox", testDir: "browsers" },
  ],
});

import { defineConfig } from "@playwright/test";
import which from "which";

/** Long enough for a busy machine: tests wait on conditions, so a quiet one never waits this. */
const TIMEOUT_MILLIS = 120_000;

export default defineConfig({
  testMatch: "*.spec.js",
  globalSetup: "./support/build-page.js",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 5 * TIMEOUT_MILLIS,
  reporter: "list",
  use: {
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ??
        which.sync("chromium-headless-shell", { nothrow: true }) ??
        which.sync("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    },
    actionTimeout: TIMEOUT_MILLIS,
    navigationTimeout: TIMEOUT_MILLIS,
    trace: { mode: "retain-on-failure", screenshots: false, snapshots: false, sources: false },
    screenshot: "only-on-failure",
  },
});

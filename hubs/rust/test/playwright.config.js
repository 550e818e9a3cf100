import { defineConfig } from "@playwright/test";
import which from "which";

/** The timeout allows for a busy machine. Tests wait on conditions, so a passing test does not use it up. */
const TIMEOUT_MS = 120_000;

export default defineConfig({
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 5 * TIMEOUT_MS,
  reporter: "list",
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? which.sync("chromium-headless-shell", { nothrow: true }) ?? which.sync("chromium"),
      args: ["--disable-gpu"],
    },
    actionTimeout: TIMEOUT_MS,
    navigationTimeout: TIMEOUT_MS,
    trace: { mode: "retain-on-failure", screenshots: false, snapshots: false, sources: false },
    screenshot: "only-on-failure",
  },
});

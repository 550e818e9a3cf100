// Chromium, found through CHROMIUM or on PATH, with every page watched for faults.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import which from "which";
import { serve } from "./server.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
export const LANDSCAPE = { ...PHONE, viewport: { width: 568, height: 320 } };
export const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** Long enough for a busy machine: tests wait on conditions, so a quiet one never waits this. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? which.sync("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/**
 * Gives a test file one server and one browser.
 *
 * `open(t, options)` returns a page in a fresh profile, at `options.url` or the start screen, and
 * fails test `t` on any console error, uncaught exception or request to another origin. Options
 * are Playwright's for a context, plus `prepare(context)`, which runs before the page loads, and
 * `expectedErrors`, a pattern for the console errors that the test causes on purpose.
 */
export function useApp(serverOptions) {
  const app = { open };
  before(async () => {
    [app.server, app.browser] = await Promise.all([serve(serverOptions), launch()]);
  });
  after(() => Promise.all([app.browser?.close(), app.server?.stop()]));

  async function open(t, { url = app.server.url, prepare, expectedErrors, ...options } = {}) {
    const defaults = { ...PHONE, locale: "en-US", reducedMotion: "reduce" };
    const device = options.viewport ? { hasTouch: false, isMobile: false } : {};
    const context = await app.browser.newContext({ ...defaults, ...device, ...options });
    context.setDefaultTimeout(PATIENCE);
    const faults = watchForFaults(context, new URL(url).origin);
    t.after(async () => {
      await context.close();
      const unexpected = faults.filter((fault) => !expectedErrors?.test(fault));
      assert.deepEqual(unexpected, []);
    });
    await prepare?.(context);
    const page = await context.newPage();
    await page.goto(url);
    await page.locator("h1").waitFor({ state: "attached" });
    return page;
  }
  return app;
}

/** Closes the topmost dialog, and waits until it has left the page, where its labels would still be found. */
export async function closeSheet(page) {
  const sheet = await page.locator("dialog[open]").last().elementHandle();
  await (await sheet.$(".dialog-bar button")).click();
  await page.waitForFunction((dialog) => !dialog.isConnected, sheet);
}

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

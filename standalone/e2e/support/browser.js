// Chromium, found through CHROMIUM or on PATH, and the devices that it emulates.
import { chromium } from "@playwright/test";
import which from "which";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
export const LANDSCAPE = { ...PHONE, viewport: { width: 568, height: 320 } };
export const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** The timeout allows for a busy machine. Tests wait on conditions, so a passing test does not use it up. */
export const TIMEOUT_MS = Number(process.env.E2E_TIMEOUT_MS ?? 120_000);

/** The full browser, as players have it. */
export const FULL_CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? which.sync("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
};

/** Chromium's headless shell, if it is installed. The shell is faster because it draws no window around each page. */
export const FASTEST_CHROMIUM = {
  ...FULL_CHROMIUM,
  executablePath: process.env.CHROMIUM ?? which.sync("chromium-headless-shell", { nothrow: true }) ?? FULL_CHROMIUM.executablePath,
};

/** Launches Chromium for the scripts, which run outside the test runner. */
export const launch = () => chromium.launch(FULL_CHROMIUM);

/** Closes the topmost dialog, and waits until it has left the page, where its labels would still be found. */
export async function closeSheet(page) {
  const sheet = await page.locator("dialog[open]").last().elementHandle();
  await (await sheet.$(".dialog-bar button")).click();
  await page.waitForFunction((dialog) => !dialog.isConnected, sheet);
}

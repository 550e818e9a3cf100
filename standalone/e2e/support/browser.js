// Chromium, found through CHROMIUM or on PATH, and the devices that it plays.
import { chromium } from "@playwright/test";
import which from "which";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
export const LANDSCAPE = { ...PHONE, viewport: { width: 568, height: 320 } };
export const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** Long enough for a busy machine: tests wait on conditions, so a quiet one never waits this. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/** The browser as people have it. */
export const WHOLE_CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? which.sync("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
};

/** Its headless shell, where there is one, which is quicker since it draws no window around each page. */
export const QUICKEST_CHROMIUM = {
  ...WHOLE_CHROMIUM,
  executablePath: process.env.CHROMIUM ?? which.sync("chromium-headless-shell", { nothrow: true }) ?? WHOLE_CHROMIUM.executablePath,
};

/** For the scripts, which run outside the tests. */
export const launch = () => chromium.launch(WHOLE_CHROMIUM);

/** Closes the topmost dialog, and waits until it has left the page, where its labels would still be found. */
export async function closeSheet(page) {
  const sheet = await page.locator("dialog[open]").last().elementHandle();
  await (await sheet.$(".dialog-bar button")).click();
  await page.waitForFunction((dialog) => !dialog.isConnected, sheet);
}

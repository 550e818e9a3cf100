// Helpers that save and restore a backup on the history screen.
import { readFileSync } from "node:fs";
import { button } from "./rooms.js";

const openHistory = (page) => page.goto(new URL("#/history", page.url()).href);

/** Returns the text of a backup of all that the page's browser holds. */
export async function backUp(page) {
  await openHistory(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save a backup").click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Restores a backup, and returns the app's status message. */
export async function restore(page, text) {
  await openHistory(page);
  await page.reload();
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("section", { has: page.locator("h2") }).last().locator("[type=file]").setInputFiles(file);
  return page.getByRole("status").filter({ hasText: /\S/ }).innerText();
}

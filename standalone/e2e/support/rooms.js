// Helpers that open, join and use a table with friends.
import assert from "node:assert/strict";
import { assertAccessible } from "./screen-checks.js";
import { shieldsGone } from "./double-tap.js";
import { instantPlay } from "./saves.js";
import { waitForPhase } from "./table.js";

export const LOST_CONNECTION = /WebSocket|Failed to load resource/;

/** The app warns of a socket that is silent for the first of these times, and drops it by the second. */
export const SOCKET_SLOW_MS = 3100;
export const SOCKET_TIMEOUT_MS = 9100;

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Presses a button that asks a question first, and says yes. */
export async function confirm(page, name) {
  await button(page, name).click();
  await button(page, "Yes").click();
}

export async function closeSheets(page) {
  while (await page.locator("dialog[open]").count()) await page.locator("dialog[open] .dialog-bar button").last().click();
}

/** At the Board, opens the menu and presses each of `names` in turn. */
export async function fromMenu(page, ...names) {
  for (const name of ["Menu", ...names]) await button(page, name).last().click();
}

/** On the People sheet, presses the button `action` under somebody's name, and says yes. */
export async function confirmForPerson(page, name, action) {
  await button(page.getByRole("group", { name, exact: true }), action).click();
  await button(page, "Yes").click();
}

/** Opens a table in a fresh browser. Returns its `page` and the table's `code`. */
export async function openTable(app, style, { rules = {}, ...options } = {}) {
  const page = await app.open({ prepare: instantPlay({ seed: 1 }), ...options });
  await page.click('a[href="#/friends"]');
  await page.getByLabel("Your name").fill("<b>South</b>");
  await page.getByRole("combobox").first().selectOption({ label: style });
  await assertAccessible(page);
  await button(page, "Open a table").click();
  const code = await page.locator(".room-code").textContent();
  if (rules.target) await lowerTarget(page, rules.target);
  return { page, code };
}

async function lowerTarget(page, target) {
  await button(page, "Change the rules").click();
  const group = page.locator("details", { has: page.locator('option:text-is("101")') });
  await group.locator("summary").click();
  await group.locator("select").first().selectOption({ label: target });
  await button(page, "Play by these rules").click();
  await page.getByRole("heading", { name: /house rules/ }).waitFor();
}

/** Follows an invitation in a fresh browser, gives `name`, and presses the button `buttonName`. */
export async function joinTable(app, code, name, buttonName, { url = app.server.url, ...options } = {}) {
  const prepare = instantPlay({ seed: name.length });
  const page = await app.open({ url: `${url}#/room/${code}`, prepare, ...options });
  await page.getByRole("textbox").first().fill(name);
  await assertAccessible(page);
  await button(page, buttonName).click();
  return page;
}

/** Runs the fair-play check of the finished match on the screen. Returns its verdict and its words. */
export async function checkFairPlay(page) {
  await button(page, "Fair play").first().click();
  await button(page, "Check").click();
  const holds = await page.locator(".fair-verdict").getAttribute("data-holds");
  const words = await page.getByRole("dialog", { name: "Fair play" }).innerText();
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  return { holds, words };
}

/** Connects a routed socket to a server that then sends whole snapshots, which a test can alter. */
export function withSnapshots(browser) {
  const server = browser.connectToServer();
  browser.onMessage((text) => server.send(text.replace(',"changes":true', "")));
  return server;
}

/** Waits for `words`, and asserts that nothing covers them. */
export async function assertUncovered(scope, words) {
  const text = scope.getByText(words);
  await text.waitFor();
  await shieldsGone(text.page());
  const isOnTop = await text.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    // A temporary notice lets taps through, which would also hide it from `elementFromPoint`.
    element.style.pointerEvents = "auto";
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  assert.ok(isOnTop, `"${words}" is covered`);
}

/** Leaves the table's screen for the start screen. Returns a function that goes back. */
export async function goToStartScreen(page) {
  const address = page.url();
  await page.goto(new URL("#/", address).href);
  await page.locator(".start-card").first().waitFor();
  return () => page.goto(address);
}

export async function concede(page) {
  await waitForPhase(page, "turn", "waiting");
  await fromMenu(page, "Stop the match");
  await confirm(page, "Concede");
}

/**
 * Returns a `prepare` that calls `onSend(message, pass, answer)` for each message that the page sends on a socket.
 * Playwright tells routed sockets apart by the page's randomness, so each browser needs a `seed` of its own.
 */
export const intercepting = (onSend, seed = 1) => async (context) => {
  await instantPlay({ seed })(context);
  await context.routeWebSocket(/socket$/, (browser) => {
    const server = browser.connectToServer();
    const answer = (message) => browser.send(JSON.stringify(message));
    browser.onMessage((text) => onSend(JSON.parse(text), () => server.send(text), answer));
  });
};

/** Says `text` on the Talk sheet, and closes it. */
export async function say(page, text) {
  await button(page, "Talk").click();
  await page.getByLabel("Message").fill(text);
  await button(page, "Send").click();
  await page.getByRole("log").getByText(text).waitFor();
  await closeSheets(page);
}

// Text typed at a table stays until the server has accepted it, and a refusal is visible.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { skipTime } from "../support/page-clock.js";
import { LOST_CONNECTION, SOCKET_SLOW_MS, assertUncovered, button, closeSheets, fromMenu, intercepting, joinTable, openTable } from "../support/rooms.js";
import { look } from "../support/screen-checks.js";
import { playMatch, waitForPhase } from "../support/table.js";
import { startProxy } from "../support/tcp-proxy.js";

/** Opens a table with South and East. East connects through `proxy`. */
async function twoAtATable(app) {
  const { page: south, code } = await openTable(app, "Dominican");
  const proxy = await startProxy(app.server.url);
  app.after(proxy.stop);
  const east = await joinTable(app, code, "East", "Sit down", { url: proxy.url, expectedErrors: LOST_CONNECTION });
  await east.locator(".room-code").waitFor();
  return { south, east, proxy };
}

test("chat stays until it is sent: on a dead line, as the host deals, and when it comes too fast", async ({ app }) => {
  const { south, east, proxy } = await twoAtATable(app);
  const sheet = east.getByRole("dialog", { name: "Talk" });
  const field = east.getByLabel("Message");
  const chatLine = (text) => east.getByRole("log").getByText(text, { exact: true });
  await button(east, "Talk").click();
  proxy.stall();
  await field.fill("are  you there?");
  await button(east, "Send").click();
  assert.equal(await field.inputValue(), "are  you there?");
  await skipTime(east, SOCKET_SLOW_MS);
  await assertUncovered(sheet, "Connection lost");
  await look(east, "chat-dead-line");
  proxy.cut();
  proxy.resume();
  await button(east, "Send").click();
  await chatLine("are you there?").waitFor();
  assert.equal(await field.inputValue(), "");

  await field.pressSequentially("wait for");
  await button(south, "Add bots and deal").click();
  await waitForPhase(east, "turn", "waiting");
  await east.keyboard.type(" me");
  await east.keyboard.press("Enter");
  await chatLine("wait for me").waitFor();

  const tooFast = sheet.getByText("Not so fast");
  let line = 0;
  while (!(await tooFast.count())) {
    await field.fill(`line ${++line}`);
    await field.press("Enter");
    await chatLine(`line ${line}`).or(tooFast).waitFor();
  }
  assert.equal(await field.inputValue(), `line ${line}`);
});

test("a team's name and one's own outlast a dead line and a deal", async ({ app }) => {
  const { south, east, proxy } = await twoAtATable(app);
  proxy.cut();
  await east.getByLabel("Name of team 2").fill("Los  Dobles");
  await east.keyboard.press("Tab");
  await look(east, "team-unsent");
  await button(east, "Your place").click();
  await east.getByLabel("Your name").fill("Este");
  await button(east.getByRole("dialog"), "Save").click();
  proxy.resume();
  await button(south, "Add bots and deal").click();
  await waitForPhase(east, "turn", "waiting");

  await fromMenu(east, "Your place");
  assert.equal(await east.getByLabel("Your name").inputValue(), "Este");
  await closeSheets(east);
  await fromMenu(east, "Seats");
  await button(east, "Save").click();
  await fromMenu(south, "Seats");
  await south.getByLabel("Name of team 2").waitFor();
  await button(east, "Save").waitFor({ state: "detached" });
  await south.getByLabel("Name of team 2").fill("Capicúa");
  await south.keyboard.press("Tab");
  await east.waitForFunction(() => document.querySelector("input.room-team").value === "Capicúa");
});

test("a level that is busy is told on the sheet that asked, which keeps its rules", async ({ app }) => {
  let isBusy = false;
  const prepare = intercepting(({ setSeat, setRules, playAgain }, pass, answer) =>
    isBusy && (setSeat || setRules || playAgain) ? answer({ error: { code: "LEVEL_BUSY", message: "" } }) : pass(),
  );
  const { page } = await openTable(app, "Puerto Rican 200", { prepare, rules: { target: "6" } });
  const sheet = page.getByRole("dialog");
  const busy = "The server is too busy";
  isBusy = true;
  await button(page, "Who plays seat 2").click();
  for (const level of ["Master", "Hard"]) {
    await page.getByLabel(`Bot: ${level}`).click();
    await assertUncovered(sheet, busy);
    await page.getByRole("radio", { name: "A friend", checked: true }).waitFor();
  }
  await look(page, "busy-seat");
  await closeSheets(page);

  await button(page, "Change the rules").click();
  const target = page.locator("details", { has: page.locator('option:text-is("101")') });
  if ((await target.getAttribute("open")) === null) await target.locator("summary").click();
  await target.locator("select").first().selectOption({ label: "4" });
  await button(page, "Play by these rules").click();
  await assertUncovered(sheet, busy);
  await look(page, "busy-rules");
  assert.equal(await target.locator("select option:checked").first().textContent(), "4");
  isBusy = false;
  await button(page, "Play by these rules").click();
  await sheet.waitFor({ state: "detached" });

  await button(page, "Add bots and deal").click();
  await playMatch(page);
  isBusy = true;
  await button(page, "Play again").click();
  await assertUncovered(page, busy);
  await look(page, "busy-result");
});

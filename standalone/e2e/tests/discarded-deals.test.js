// Deals that are not played out. The server is the real one, and a cheat between it and the page
// stops matches in the player's name.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { button, checkFairPlay, confirm, joinTable, openTable, withSnapshots } from "../support/rooms.js";
import { instantPlay, store, stored } from "../support/saves.js";
import { playMatch, playTurn, waitForPhase } from "../support/table.js";

const ONE_HAND = { setRules: { style: "dominican", options: { target: "1" } } };

/** Opens a table of one-hand matches, whose first five are hidden but for the end of the last. */
function openTableDiscardingFive(app, disguise) {
  const prepare = async (context) => {
    await instantPlay()(context);
    await context.routeWebSocket(/socket$/, (browser) => {
      const server = withSnapshots(browser);
      const sent = new Set();
      const sendOnce = (number, message) => {
        const key = JSON.stringify([number, message]);
        if (!sent.has(key)) server.send(JSON.stringify(message));
        sent.add(key);
      };
      server.onMessage((text) => {
        const { update } = JSON.parse(text);
        const { phase, matchNumber } = update?.room ?? {};
        if (phase === "lobby") sendOnce(0, ONE_HAND);
        if (matchNumber > 5 || !["playing", "ended"].includes(phase)) return browser.send(text);
        if (phase === "playing") return sendOnce(matchNumber, { offer: { to: "callOff" } });
        if (matchNumber === 5) {
          disguise(update);
          browser.send(JSON.stringify({ update }));
        }
        sendOnce(matchNumber, { start: {} });
      });
    });
  };
  return openTable(app, "Dominican", { prepare });
}

async function fromMenu(page, ...names) {
  for (const name of ["Menu", ...names]) await button(page, name).last().click();
}

const DISGUISES = {
  "conceded by the bots": ({ room }) => Object.assign(room.history.at(-1), { calledOff: false, conceded: ["p2", "p4"] }),
  "called off while the player had no seat": ({ you }) => (you.seat = null),
};

for (const [name, disguise] of Object.entries(DISGUISES)) {
  test(`five deals that are thrown away are counted, though the last is shown as ${name}`, async ({ app }) => {
    const { page } = await openTableDiscardingFive(app, disguise);
    await button(page, "Add bots and deal").click();
    await playMatch(page);
    const { holds, words } = await checkFairPlay(page);
    assert.equal(holds, "unproven");
    assert.match(words, /5 earlier deals that you did not play/);

    await button(page, "Play again").click();
    await waitForPhase(page, "turn");
    await playMatch(page);
    assert.equal((await checkFairPlay(page)).holds, "true");
  });
}

/** Opens another table from the list of them, and gives how many discarded deals its first counts. */
async function discardedAtNextTable(page) {
  await button(page, "Open a table").click();
  const code = await page.locator(".room-code").textContent();
  await button(page, "Add bots and deal").click();
  await waitForPhase(page, "turn");
  return (await stored(page, `room.${code}`)).watched.witness.discarded;
}

test("a table that is said to be gone, or is left before the first move, is counted at the next", async ({ app }) => {
  let isFirstDeal = true;
  const prepare = async (context) => {
    await instantPlay()(context);
    await context.routeWebSocket(/socket$/, (browser) => {
      withSnapshots(browser).onMessage((text) => {
        if (!isFirstDeal || JSON.parse(text).update?.room.phase !== "playing") return browser.send(text);
        isFirstDeal = false;
        browser.send(JSON.stringify({ error: { code: "ROOM_NOT_FOUND", message: "" } }));
      });
    });
  };
  const { page } = await openTable(app, "Dominican", { prepare });
  await button(page, "Add bots and deal").click();
  await button(page, "Forget this table").click();
  assert.equal(await discardedAtNextTable(page), 1);
  await page.goto(`${app.server.url}#/friends`);
  assert.equal(await discardedAtNextTable(page), 2);
});

test("a tab whose token another tab has replaced adds to the same evidence", async ({ app }) => {
  const { page, code } = await openTable(app, "Dominican");
  await page.getByText("You · Host").waitFor();
  const name = `room.${code}`;
  const token = "5a".repeat(32);
  const visit = await stored(page, name);
  await store(page, name, { ...visit, ticket: { ...visit.ticket, token } });
  await button(page, "Add bots and deal").click();
  await waitForPhase(page, "turn");
  const { ticket, watched } = await stored(page, name);
  assert.deepEqual([ticket.token, watched?.seat], [token, "p1"]);
});

test("a place that is restored in another browser does not give the contribution that it gave here", async ({ app }) => {
  const { page, code } = await openTable(app, "Dominican");
  const name = `room.${code}`;
  const visit = await stored(page, `room.${code}`);
  const contribution = async (page) => {
    await waitForPhase(page, "turn");
    return (await stored(page, name)).watched.witness.contribution;
  };
  await button(page, "Add bots and deal").click();
  const given = await contribution(page);
  await fromMenu(page, "Stop the match");
  await confirm(page, "Call it off");
  await page.getByText("Called off").waitFor();
  await page.close();

  const other = await app.open({ prepare: instantPlay({ seed: 2 }) });
  await store(other, name, visit);
  await other.goto(`${app.server.url}#/room/${code}`);
  await other.locator(".pinned .primary").click();
  assert.notEqual(await contribution(other), given);
});

test("a player who gives up their seat and queues is told fair when the other calls the match off", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican");
  const east = await joinTable(app, code, "East", "Sit down");
  await south.getByText("East").first().waitFor();
  await button(south, "Add bots and deal").click();
  await Promise.all([playTurn(south), playTurn(east)]);
  await fromMenu(east, "Seats");
  await confirm(east, "Give up my seat and watch");
  await button(east, "Wait for a seat").last().click();
  await east.getByText("Next in line: East").last().waitFor();
  await fromMenu(south, "Stop the match");
  await confirm(south, "Call it off");

  await east.getByText("Called off").waitFor();
  assert.equal((await checkFairPlay(east)).holds, "true");
  await east.getByRole("link", { name: "Review" }).waitFor();
  await east.goto(`${app.server.url}#/history`);
  await east.getByRole("link", { name: "Review" }).waitFor();
  assert.equal(await east.getByText("The fair-play check fails").count(), 0);
});

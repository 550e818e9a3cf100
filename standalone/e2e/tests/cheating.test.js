// The fair-play check in a room. The server is the real one, and a cheat changes what it sends.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "../support/app.js";
import { button, checkFairPlay, joinTable, openTable, withSnapshots } from "../support/rooms.js";
import { instantPlay } from "../support/saves.js";
import { dominoes } from "../support/server.js";
import { playMatch } from "../support/table.js";

/** Opens a short Dominican table, whose every update goes through `cheat` on its way to the player. */
function cheatedTable(app, cheat = () => {}) {
  const prepare = async (context) => {
    await instantPlay()(context);
    await context.routeWebSocket(/socket$/, (browser) => {
      withSnapshots(browser).onMessage((text) => {
        const message = JSON.parse(text);
        if (message.update) cheat(message.update);
        browser.send(JSON.stringify(message));
      });
    });
  };
  return openTable(app, "Dominican", { rules: { target: "100" }, prepare });
}

/** Seats a script that seals a contribution, reveals it only if `contributes`, and stands up once the player has revealed theirs. */
async function seatAccomplice(app, code, { contributes }) {
  const page = await app.open();
  const joined = await page.request.post(`${app.server.url}api/rooms/${code}/join`, { data: { name: "Mole" } });
  const randomness = "picked";
  const seal = createHash("sha256").update(`dominoes/seal/1\0${randomness}`).digest("hex");
  const script = ({ code, token, seal, randomness, contributes }) => {
    const socket = new WebSocket(`ws://${location.host}/api/rooms/${code}/socket`);
    const send = (message) => socket.send(JSON.stringify(message));
    let hasSealed = false;
    socket.onopen = () => send({ hello: { token } });
    socket.onmessage = ({ data }) => {
      const { room, you } = JSON.parse(data).update ?? {};
      const isAsked = you?.duty === "contribute";
      if (isAsked && !hasSealed) {
        hasSealed = true;
        send({ seal: { commitment: room.commitment, seal } });
      } else if (isAsked && room.seals && contributes) {
        send({ contribute: { commitment: room.commitment, randomness } });
      } else if (you?.seat && hasSealed && !room.seats[0].duty && (room.seals || room.phase === "playing")) {
        send({ stand: {} });
      }
    };
  };
  await page.evaluate(script, { ...(await joined.json()), seal, randomness, contributes });
}

async function dealAndPlay(page) {
  await button(page, "Add bots and deal").click();
  await playMatch(page);
}

/** Builds another legal match from the same secret, in which each seat makes the move that `pick` picks. */
function forgeMatch(record, pick) {
  const forged = { ...record, hands: [{ ...record.hands[0], moves: [] }] };
  for (;;) {
    const view = JSON.parse(dominoes(["view", "-", "--viewer", "p1,p2,p3,p4"], JSON.stringify(forged)));
    if (view.status === "ended") return { record: forged, scores: view.scores };
    forged.hands[view.handNumber] ??= { deal: view.deals.at(-1).own.map(({ dealt }) => dealt), stock: [], moves: [] };
    const { type, tile, arm = "" } = pick(view.legalActions);
    forged.hands[view.handNumber].moves.push(tile ? tile + arm : type);
  }
}

test("two people and two bots play a match that both can prove fair", async ({ app }) => {
  const { page: south, code } = await openTable(app, "Dominican", { rules: { target: "100" } });
  const east = await joinTable(app, code, "East", "Sit down");
  await south.getByText("East").first().waitFor();
  await button(south, "Add bots and deal").click();
  for (const page of [south, east]) {
    await page.locator(".dm-held").first().waitFor();
    assert.equal(await page.getByText("cannot be done").count(), 0);
  }
  await Promise.all([playMatch(south), playMatch(east)]);
  for (const page of [south, east]) {
    const { holds, words } = await checkFairPlay(page);
    assert.equal(holds, "true");
    assert.match(words, /The deal was fair.*was fixed before your browser.*just as you saw them/s);
  }

  await south.evaluate(() => (window.isSamePage = true));
  await south.getByRole("link", { name: "Review" }).click();
  await south.getByRole("heading", { name: "Review: Dominican" }).waitFor();
  assert.ok(await south.evaluate(() => window.isSamePage));
});

test("a value in a slot that was shown as empty fails", async ({ app }) => {
  const { page, code } = await cheatedTable(app, ({ room }) => room.seals?.fill(null, 1));
  await seatAccomplice(app, code, { contributes: true });
  await page.getByText("Mole").first().waitFor();
  await dealAndPlay(page);
  const { holds, words } = await checkFairPlay(page);
  assert.equal(holds, "false");
  assert.match(words, /not made from the parts that were promised/);
});

test("a shuffle that is thrown away is told, though the server hides it, and is not called fair", async ({ app }) => {
  const { page, code } = await cheatedTable(app, ({ room }) => (room.withheld = []));
  const watcher = await joinTable(app, code, "Watcher", "Watch");
  await seatAccomplice(app, code, { contributes: false });
  await page.getByText("Mole").first().waitFor();
  await Promise.all([
    page.getByText("The last shuffle was thrown away").waitFor(),
    watcher.getByText("seat 2 did not finish it").waitFor(),
    button(page, "Add bots and deal").click(),
  ]);
  await watcher.close();
  await playMatch(page);
  const { holds, words } = await checkFairPlay(page);
  assert.equal(holds, "unproven");
  assert.match(words, /the server could have seen it first/);
});

test("another match from the same secret fails, and the history keeps the one that was seen", async ({ app }) => {
  let seen, forgery;
  const { page } = await cheatedTable(app, ({ view, reveal }) => {
    if (!reveal) return;
    seen = view.scores;
    forgery ??= forgeMatch(reveal.record, (moves) => moves.at(-1));
    // Other moves may happen to come to the same scores.
    if (String(forgery.scores) === String(seen)) forgery = forgeMatch(reveal.record, (moves) => moves[0]);
    reveal.record = forgery.record;
  });
  await dealAndPlay(page);
  assert.notDeepEqual(forgery.scores, seen);
  assert.match(dominoes(["verify", "-", "--json"], JSON.stringify(forgery.record)), /"verified":true/);
  assert.match((await checkFairPlay(page)).words, /The check failed.*not the match that you saw/s);

  await page.goto(`${app.server.url}#/history`);
  await page.getByText("The fair-play check fails for this match").waitFor();
  assert.deepEqual(await page.locator(".slip-scores dd").allTextContents(), seen.map(String));
  assert.equal((await checkFairPlay(page)).holds, "false");
});

// Whole matches over REST, with leak-scan's capture check on all that each viewer was sent.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { seats, startHub } from "./support/hub.js";

const hub = await startHub({ CLOCK_SPEED: "20" });
after(() => hub.stop());

const [CLEAN, LEAK] = [0, 1];

/** Plays a match, and gives each viewer's replies and socket frames in the order of the match. */
async function playAndCapture(players, options, viewers) {
  const id = await hub.create(players, options);
  const sockets = await Promise.all(viewers.map((viewer) => hub.listen(id, viewer)));
  const sent = new Map(viewers.map((viewer) => [viewer, []]));
  await hub.ok(`/games/${id}/chat`, { playerId: "p1", body: "Good luck" });
  const view = await hub.play(id, { onReply: (viewer, reply) => sent.get(viewer)?.push(reply) });
  for (const [index, viewer] of viewers.entries()) {
    sent.get(viewer).push(...(await sockets[index].ended));
    sent.get(viewer).sort((one, other) => (one.game?.version ?? 0) - (other.game?.version ?? 0));
  }
  return { view, sent, record: await hub.ok(`/games/${id}/dominoes/record`) };
}

function assertScan(verdict, record, viewer, messages) {
  writeFileSync("record.json", JSON.stringify(record));
  writeFileSync("capture.jsonl", messages.map((message) => JSON.stringify(message)).join("\n"));
  const args = ["capture", "record.json", "capture.jsonl", "--viewer", viewer || "spectator"];
  const scan = spawnSync(process.env.LEAK_SCAN, args, { encoding: "utf8" });
  assert.equal(scan.status, verdict, scan.error ?? scan.stdout + scan.stderr);
}

const [{ tableOptions }] = (await hub.ok("/games/catalog")).games;
for (const { value: style } of tableOptions[0].choices) {
  test(`${style} is played to the end, and no viewer is sent a hidden tile`, async () => {
    const two = style === "dominican-1v1";
    const players = two ? seats("person", "hard") : seats("person", "normal", "person", "easy");
    const viewers = two ? ["p1", ""] : ["p1", "p3", "p1,p3", ""];
    const { view, sent, record } = await playAndCapture(players, { style }, viewers);
    assert.equal(view.rules.style, style);
    assert.ok(Math.max(...view.scores) >= Number(view.rules.settings.target));
    for (const [viewer, messages] of sent) assertScan(CLEAN, record, viewer, messages);
  });
}

test("a pairs style at a table of three tells no more than any other", async () => {
  const players = seats("person", "hard", "hard");
  const options = { style: "dominican", target: "100" };
  const { sent, record } = await playAndCapture(players, options, ["p1", ""]);
  for (const [viewer, messages] of sent) assertScan(CLEAN, record, viewer, messages);
});

test("the check notices one seat's frames sent to another", async () => {
  const players = seats("person", "person");
  const { sent, record } = await playAndCapture(players, { target: "100" }, ["p2"]);
  assertScan(LEAK, record, "p1", sent.get("p2"));
});

test("a hotseat socket is sent each person's hand on their turn, and never a bot's", async () => {
  const players = seats("person", "normal", "easy", "person");
  const { sent, record } = await playAndCapture(players, { style: "dominican" }, [undefined]);
  const frames = sent.get(undefined).filter(({ game }) => game);
  for (const { game, bots, activePlayerId: seat } of frames) {
    assert.deepEqual(game.viewerIds, !seat || bots.includes(seat) ? [] : [seat]);
  }
  // The hub itself broadcasts each person's move before the bots answer it.
  assert.ok(frames.some(({ activePlayerId }) => activePlayerId === "p2"));
  assertScan(CLEAN, record, "p1,p4", frames);
});

test("with one person, a hotseat socket is sent their hand while a bot searches, and no other", async () => {
  const players = seats("person", "easy", "hard", "easy");
  const { sent, record } = await playAndCapture(players, { target: "61" }, [undefined]);
  const frames = sent.get(undefined).filter(({ game }) => game);
  const searching = frames.filter(({ activePlayerId }) => activePlayerId === "p3");
  assert.deepEqual([...new Set(searching.map(({ game }) => game.viewerIds.join()))], ["p1"]);
  assertScan(CLEAN, record, "p1", frames);
});

test("whoever asks for every seat is sent nothing of a bot's", async () => {
  const players = seats("person", "normal", "easy", "easy");
  const everyone = "p1,p2,p3,p4";
  const { sent, record } = await playAndCapture(players, { target: "100" }, [everyone]);
  assertScan(CLEAN, record, "p1", sent.get(everyone));
});

test("the reply to a new table holds the leader's hand, unless that is a bot", async () => {
  const hands = async (players) => {
    const { game } = await hub.ok("/games", { players });
    return game.players.filter(({ hand }) => hand).length;
  };
  assert.equal(await hands(seats("person", "person")), 1);
  assert.equal(await hands(seats("easy", "easy")), 0);
});

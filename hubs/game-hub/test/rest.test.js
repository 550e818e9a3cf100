// The bundled stand-in over REST: what the hub's own suites ask of each of its games.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { seats, startHub } from "./support/hub.js";

const hub = await startHub();
after(() => hub.stop());

const PAIR = seats("person", "person");

async function refusal(path, body) {
  const reply = await hub.request(path, body);
  return `${reply.status} ${reply.body.error?.code}`;
}

test("the catalog", async () => {
  const [{ tableOptions, colors, ...entry }] = (await hub.ok("/games/catalog")).games;
  assert.deepEqual(entry, {
    id: "dominoes",
    name: "Dominoes",
    minPlayers: 2,
    maxPlayers: 4,
    botDifficulties: ["easy", "normal", "hard"],
  });
  assert.equal(colors.length, 4);
  assert.deepEqual([tableOptions[0].id, tableOptions[0].default], ["style", "all-fives"]);
  assert.ok(tableOptions.length <= 32);
  for (const { id, choices, default: value } of tableOptions) {
    assert.ok(
      choices.some((choice) => choice.value === value),
      id,
    );
  }
});

test("a table that cannot be played is a 400", async () => {
  const create = (players, options) => refusal("/games", { players, options });
  assert.equal(await create([]), "400 INVALID_PLAYER_COUNT");
  assert.equal(await create(seats(...Array(8).fill("person"))), "400 INVALID_PLAYER_COUNT");
  assert.equal(await create(PAIR, { style: "dominican" }), "400 INVALID_PLAYER_COUNT");
  const four = seats(...Array(4).fill("person"));
  assert.equal(await create(four, { tiles: "10" }), "400 INVALID_TABLE_OPTION");
});

test("each refused action has its status, and changes nothing", async () => {
  const id = await hub.create(PAIR);
  const { game, activePlayerId: seat } = await hub.get(id);
  const [action] = game.legalActions;
  const act = (body) => refusal(`/games/${id}/actions`, { playerId: seat, action, ...body });
  assert.equal(await act({ action: { type: "\ud83d" } }), "400 BAD_ACTION");
  assert.equal(await act({ playerId: "p3" }), "404 PLAYER_NOT_FOUND");
  assert.equal(await act({ playerId: seat === "p1" ? "p2" : "p1" }), "409 NOT_YOUR_TURN");
  assert.equal(await act({ action: { type: "draw" } }), "409 CANNOT_DRAW");
  assert.deepEqual((await hub.get(id)).game, game);
});

test("a viewer sees its own hands and everybody's count", async () => {
  const id = await hub.create(seats("person", "person", "person"));
  const hands = async (viewer) => {
    const { players } = (await hub.get(id, viewer)).game;
    return players.map(({ hand, handCount }) => `${hand && hand.length}/${handCount}`).join(" ");
  };
  assert.equal(await hands("p2"), "null/7 7/7 null/7");
  assert.equal(await hands("p1,p3"), "7/7 null/7 7/7");
  assert.equal(await hands(""), "null/7 null/7 null/7");
});

test("the proof is given only once the match has ended", async () => {
  const id = await hub.create(PAIR, { target: "100" });
  const path = `/games/${id}/dominoes/proof`;
  assert.equal(await refusal(path), "409 GAME_NOT_OVER");
  assert.equal(await refusal(`/games/${id}/dominoes/record`), "409 GAME_NOT_OVER");
  assert.equal(await refusal("/games/none/dominoes/proof"), "404 GAME_NOT_FOUND");
  const { commitment, results } = await hub.play(id);
  const { proof, record } = await hub.ok(path);
  assert.equal(proof.commitment, commitment);
  assert.equal(record.hands.length, results.length);
  assert.deepEqual(await hub.ok(`/games/${id}/dominoes/record`), record);
});

test("a table of bots answers at once, and finishes with nobody asking", async () => {
  const players = seats("normal", "normal", "easy", "easy");
  const { status, body } = await hub.request("/games", { players, options: { target: "500" } });
  assert.deepEqual([status, body.game.status], [201, "active"]);
  const frames = await (await hub.listen(body.game.id, "")).ended;
  assert.ok(Math.max(...frames.at(-1).game.scores) >= 500);
});

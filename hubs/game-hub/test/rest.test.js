// The bundled stand-in over REST: what the hub's own suites ask of each of its games.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import dominoes from "game-hub-dominoes/module";
import { seats, startHub } from "./support/hub.js";

const hub = await startHub({ CLOCK_SPEED: "20" });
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
    botDifficulties: ["easy", "normal", "hard", "master"],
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
  assert.equal(await create(PAIR, { teams: "pairs" }), "400 INVALID_PLAYER_COUNT");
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

test("a lobby of two, three or four starts in every style, with any set", async () => {
  const [{ tableOptions }] = (await hub.ok("/games/catalog")).games;
  const values = (id) =>
    tableOptions.find((option) => option.id === id).choices.map(({ value }) => value);
  for (const style of values("style")) {
    for (const set of values("set")) {
      for (const count of [2, 3, 4]) {
        const lobby = await hub.lobby(seats(...Array(count).fill("person")), { style, set });
        const { rules } = (await hub.ok(`/lobbies/${lobby}/start`, {})).game;
        assert.deepEqual([rules.style, rules.seats], [style, count]);
        if (set !== "style") assert.equal(rules.settings.set, set);
      }
    }
  }
});

test("a table of bots is watched move by move, and stops when it is abandoned", async () => {
  const id = await hub.create(seats("hard", "hard", "hard", "hard"), { style: "dominican" });
  const frames = await hub.frames(id, "", 3);
  const first = frames[0].game.version;
  assert.deepEqual(
    frames.map(({ game }) => game.version - first),
    [0, 1, 2],
  );
  await hub.ok(`/games/${id}/abandon`, {});
  const { version } = hub.stored(id);
  // Another table's moves are the clock.
  await hub.frames(await hub.create(seats("easy", "easy")), "", 3);
  assert.equal(hub.stored(id).version, version);
});

test("a rematch keeps its rules, with fresh tiles and a log of its own", async () => {
  const players = seats("person", "easy", "easy", "easy");
  const original = await hub.play(await hub.create(players, { style: "cuban", capicua: "25" }));
  let { id, commitment } = original;
  for (let rematches = 0; rematches < 3; rematches++) {
    id = (await hub.ok(`/games/${id}/rematch`, {})).rematch.newGameId;
    const first = (await hub.get(id, "p1")).game;
    assert.deepEqual([first.rules, first.activePlayerId], [original.rules, "p1"]);
    assert.notEqual(first.commitment, commitment);
    ({ commitment } = await hub.play(id));
    assert.equal(commitment, first.commitment);
    const logged = hub.db.prepare("SELECT player_id FROM moves WHERE game_id = ? ORDER BY seq");
    assert.deepEqual(
      logged.all(id).map((row) => row.player_id),
      dominoes.movesOf(hub.stored(id)).map((move) => move.playerId),
    );
  }
});

test("an unreadable state stops nothing, tells nothing, and is left as it was", async () => {
  const intact = hub.stored(await hub.create(PAIR));
  const later = { ...intact.match, rules: { ...intact.match.rules, style: "a-later-style" } };
  for (const [id, state] of Object.entries({
    later: { ...intact, id: "later", match: later },
    bare: { id: "bare" },
    nothing: null,
  })) {
    hub.store(id, state, seats("easy", "easy"));
    const [frame] = await hub.frames(id, "p1", 1);
    assert.equal(frame?.game.status, "unreadable");
    assert.deepEqual(Object.keys(frame.game), ["id", "version", "status"]);
    assert.deepEqual((await hub.get(id)).game, frame.game);
    const action = { playerId: "p3", action: { type: "pass" } };
    assert.equal(await refusal(`/games/${id}/actions`, action), "500 BAD_STATE");
    assert.deepEqual(hub.stored(id), state);
  }
  assert.ok((await hub.ok("/games")).games.some(({ id }) => id === "later"));
});

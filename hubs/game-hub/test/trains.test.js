// Mexican Train and Chicken Foot, as the package's second game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { verify } from "game-hub-dominoes/engine";
import dominoes from "game-hub-dominoes/module";
import client, { trainsClient } from "game-hub-dominoes/trains/client";
import trains, { createModule } from "game-hub-dominoes/trains/module";
import { seats, startHub } from "./support/hub.js";
import { seeded } from "./support/seeded.js";

const EIGHT = seats("person", "easy", "normal", "easy", "normal", "easy", "hard", "person");

test("its module and client agree, and it has a colour for each of eight seats", () => {
  assert.equal(client, trainsClient);
  assert.deepEqual([client.id, client.name], [trains.id, trains.name]);
  assert.deepEqual([trains.minPlayers, trains.maxPlayers, new Set(trains.colors).size], [2, 8, 8]);
});

for (const style of ["mexican-train", "chicken-foot"]) {
  test(`eight play ${style} out, see only their own tiles, and keep the rules in a rematch`, async (t) => {
    const hub = await startHub({ GAME: "trains", CLOCK_SPEED: "100" });
    t.after(() => hub.stop());
    const id = await hub.create(EIGHT, { style, rounds: "1", tiles: "5", set: "double-nine" });
    const onReply = (viewer, { game }) => {
      const shown = game.players.filter(({ hand }) => hand).map((player) => player.id);
      assert.deepEqual(shown, viewer ? [viewer] : []);
    };
    const ended = await hub.play(id, { onReply });
    const record = await hub.ok(`/games/${id}/trains/record`);
    assert.equal(verify(record, { commitment: ended.commitment }).hands, 1);

    const { rematch } = await hub.ok(`/games/${id}/rematch`, {});
    assert.deepEqual((await hub.get(rematch.newGameId, "")).game.rules, ended.rules);
  });
}

test("a house rule of the other game is refused in words for players", () => {
  const newGame = { id: "table", players: EIGHT, options: { arms: "6" } };
  assert.throws(() => trains.createGame(newGame), {
    code: "INVALID_TABLE_OPTION",
    message: /“Arms” is not a rule of Mexican Train/,
  });
});

test("neither game reads the other's state", (t) => {
  t.mock.method(console, "error", () => {});
  const newGame = { id: "table", players: EIGHT.slice(0, 2) };
  assert.equal(dominoes.viewFor(trains.createGame(newGame), "p1").status, "unreadable");
  assert.equal(trains.viewFor(dominoes.createGame(newGame), "p1").status, "unreadable");
});

test("neither WebAssembly module takes an unknown id for the line games", async () => {
  // The package's own calls name one of the two games, so this reaches past its exports.
  const inPackage = (path) => new URL(path, import.meta.resolve("game-hub-dominoes/engine"));
  const message = /"bingo" is not a game/;
  const { catalogOf } = await import(inPackage("core.js"));
  assert.throws(() => catalogOf("bingo"), { code: "UNKNOWN_GAME", message });

  const board = await import(inPackage("generated/board.js"));
  board.initSync({ module: readFileSync(inPackage("generated/board_bg.wasm")) });
  const view = dominoes.viewFor(dominoes.createGame({ id: "t", players: EIGHT.slice(0, 2) }), "p1");
  assert.throws(() => board.describe("bingo", JSON.stringify({ view })), { message });
});

test("hard's stop waits for its delay even when nothing more fits, or the speed would tell", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const module = createModule({ reproducible: true });
  const options = { opening: "chain" };
  let state = module.createGame({ id: "table", players: EIGHT, rng: seeded(1), options });
  const first = () => module.legalActions(state, state.activePlayerId)[0];
  while (first().type !== "stop") state = module.applyAction(state, state.activePlayerId, first());

  const bots = { [state.activePlayerId]: "hard" };
  const update = t.mock.fn();
  const driver = module.createBotDriver({
    rng: seeded(2),
    games: { get: () => state, update },
    botSeats: { listForGame: () => Object.keys(bots), difficultiesForGame: () => bots },
    pushGame() {},
  });
  driver.tick("table");
  assert.equal(update.mock.callCount(), 0);
});

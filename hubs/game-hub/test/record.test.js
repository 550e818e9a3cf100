// `verify` and `review`, on a match played through `./engine`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decide, review } from "game-hub-dominoes/bot";
import { applyAction, createGame, reveal, verify, viewFor } from "game-hub-dominoes/engine";
import { seeded } from "./support/seeded.js";

const players = [{ name: "North" }, { name: "South" }];
const newGame = { id: "table", players, rng: seeded(1), options: { target: "100" } };
let state = createGame(newGame, { reproducible: true });
const { commitment } = viewFor(state, null);
while (state.activePlayerId) {
  const seat = state.activePlayerId;
  state = applyAction(state, seat, decide(viewFor(state, seat), seat, { difficulty: "easy" }));
}
const { record } = reveal(state);

test("a record verifies, as an object or as text, against the commitment that was shown", () => {
  const report = { verified: true, commitment, hands: record.hands.length };
  assert.deepEqual(verify(record, { commitment }), { ...report, compared: true });
  assert.deepEqual(verify(JSON.stringify(record)), { ...report, compared: false });
});

test("another commitment, another secret and a match cut short are not verified", () => {
  const other = "0".repeat(64);
  assert.throws(() => verify(record, { commitment: other }), { code: "NOT_VERIFIED" });
  assert.throws(() => verify({ ...record, secret: other }), { code: "NOT_VERIFIED" });
  assert.throws(() => verify({ ...record, hands: record.hands.slice(0, 1) }), /has not ended/);
});

test("a mistake in the arguments is refused by name", () => {
  assert.throws(() => verify(record, { comitment: commitment }), /`comitment`/);
  assert.throws(() => verify(record, { commitment: undefined }), /`commitment`/);
  assert.throws(() => verify(record, { commitment: commitment.slice(0, 12) }), /`commitment`/);
  assert.throws(() => review(record, { seed: -1 }), /`seed`/);
  for (const junk of [undefined, "{", 7n, { ...record, hands: [] }, { ...record, optoins: {} }]) {
    assert.throws(() => review(junk), { code: "BAD_RECORD" });
  }
});

test("a review grades moves that were played, and one seed gives one review", () => {
  const graded = review(record);
  assert.ok(graded.moves.some(({ mistake }) => mistake));
  for (const { hand, move, played } of graded.moves) {
    assert.equal(played, record.hands[hand].moves[move]);
  }
  assert.equal(graded.hands.length, record.hands.length);
  assert.deepEqual(review(record, { seed: 1 }), graded);
  assert.notDeepEqual(review(record, { seed: 2 }), graded);
});

// A trick game for the Game Hub, whose moves name a place in the hand. FAULT gives it one:
// total, refusal, place, clock, seeded, crash or hang.
import { createHash } from "node:crypto";
import { DECK, HAND, playable } from "./cards.js";

const { FAULT } = process.env;

class GameError extends Error {}

function shuffled(random) {
  const deck = [...DECK];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  return deck;
}

function fromSeed(seed) {
  let draws = 0;
  return () => createHash("sha256").update(`${seed}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
}

const active = ({ players, played }) => players[played.length % players.length];
const trick = ({ players, played }) =>
  played.slice(played.length - (played.length % players.length));
const legal = (state, { hand }) =>
  playable(hand, trick(state)).map((card) => ({ type: "play", place: hand.indexOf(card) }));

export default {
  id: "tricks",
  minPlayers: 3,
  maxPlayers: 4,
  createGame({ id, players, rng }) {
    console.log("Games print things.");
    const deck = shuffled(FAULT === "seeded" ? fromSeed(rng()) : rng);
    const seat = ({ name }, index) => ({
      id: `p${index + 1}`,
      name,
      hand: deck.splice(0, HAND).sort(),
    });
    return { id, players: players.map(seat), deck, played: [], places: [] };
  },
  legalActions: (state) => legal(state, active(state)),
  applyAction(before, playerId, { place }) {
    const state = structuredClone(before);
    if (state.played.length === 4 && FAULT === "crash") process.exit(3);
    while (state.played.length === 4 && FAULT === "hang");
    const isLegal = legal(state, active(state)).some((action) => action.place === place);
    // This checks the move before the turn, so anybody can probe the hand on turn.
    if (!isLegal && FAULT === "refusal") throw new GameError("ILLEGAL");
    if (playerId !== active(state).id) throw new GameError("NOT_YOUR_TURN");
    if (!isLegal) throw new GameError("ILLEGAL");
    state.played.push(...active(state).hand.splice(place, 1));
    state.places.push(place);
    return state;
  },
  viewFor: ({ id, players, played }, viewer) => ({
    id,
    played,
    players: players.map(({ hand, ...player }) => ({
      ...player,
      hand: viewer.includes(player.id) ? hand : null,
      aces:
        FAULT === "total" && played.length > 6
          ? hand.filter((card) => card[0] === "A").length
          : undefined,
    })),
    at: FAULT === "clock" ? performance.now() : undefined,
  }),
  summarize(state) {
    const status = active(state).hand.length > 0 ? "active" : "ended";
    return { id: state.id, status, activePlayerId: status === "active" ? active(state).id : null };
  },
  versionOf: (state) => state.played.length,
  movesOf: ({ played, places }) =>
    played.map((card, seq) => ({
      seq,
      payload: { card, place: FAULT === "place" ? places[seq] : undefined },
    })),
  mapError: (error) => (error instanceof GameError ? { status: 409, code: error.message } : null),
};

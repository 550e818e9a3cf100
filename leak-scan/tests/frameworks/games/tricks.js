// A trick game for boardgame.io, imported as bundled games are. Its `playerView` is right.
import { INVALID_MOVE } from "boardgame.io/core";
import { DECK, HAND, playable } from "./cards";

function deal({ ctx, random }) {
  const deck = random.Shuffle(DECK);
  const hands = ctx.playOrder.map((seat) => [seat, deck.splice(0, HAND).sort()]);
  return { deck, hands: Object.fromEntries(hands), trick: [] };
}

function play({ G, ctx, playerID }, card) {
  if (!playable(G.hands[playerID], G.trick).includes(card)) return INVALID_MOVE;
  G.hands[playerID] = G.hands[playerID].filter((held) => held !== card);
  G.trick = G.trick.length + 1 === ctx.numPlayers ? [] : [...G.trick, card];
}

export const DealtInSetup = {
  name: "tricks",
  setup: deal,
  moves: { play },
  turn: { maxMoves: 1 },
  endIf: ({ G }) => G.hands && Object.values(G.hands).every((hand) => hand.length === 0),
  playerView: ({ G, playerID }) => ({
    trick: G.trick,
    hands: playerID === null ? {} : { [playerID]: G.hands?.[playerID] },
  }),
  // Like many, it lists moves that it refuses.
  ai: { enumerate: (G, _, seat) => G.hands[seat].map((card) => ({ move: "play", args: [card] })) },
};

export const DealtLater = {
  ...DealtInSetup,
  setup: () => ({ trick: [] }),
  moves: { play, deal },
  ai: {
    enumerate: (G, ...rest) =>
      G.hands ? DealtInSetup.ai.enumerate(G, ...rest) : [{ move: "deal" }],
  },
};

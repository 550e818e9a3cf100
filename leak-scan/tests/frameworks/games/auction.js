// A sealed-bid auction for boardgame.io, with no chance at all.
function bid({ G, playerID }, amount) {
  G.bids[playerID] = amount;
}

export const Careless = {
  name: "auction",
  setup: () => ({ bids: {} }),
  moves: { bid },
  turn: { maxMoves: 1 },
  endIf: ({ G, ctx }) => Object.keys(G.bids).length === ctx.numPlayers && { bids: G.bids },
  playerView: ({ G, playerID }) => ({
    bids: playerID in G.bids ? { [playerID]: G.bids[playerID] } : {},
  }),
  ai: { enumerate: () => [1, 2, 3, 4, 5].map((amount) => ({ move: "bid", args: [amount] })) },
};

export const Redacted = { ...Careless, moves: { bid: { move: bid, redact: true } } };

export const Spectated = {
  ...Redacted,
  playerView: (given) => (given.playerID === null ? given.G : Careless.playerView(given)),
};

export const Open = { ...Redacted, playerView: ({ G }) => G };

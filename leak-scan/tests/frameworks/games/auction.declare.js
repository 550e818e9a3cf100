export default {
  players: 3,
  know: ["G.bids.$me"],
  // The bids are opened at the end.
  hidden: ({ G, ctx }, me) => ({
    bids: ctx.gameover ? null : Object.entries(G.bids).filter(([seat]) => seat !== me),
  }),
  secret: ["bid"],
};

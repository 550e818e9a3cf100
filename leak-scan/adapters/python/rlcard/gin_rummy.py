"""A card taken from the discard pile is known to be in that hand."""

know = [
    "round.players.$me.hand",
    "round.players.*.hand.length",
    "round.players.*.known_cards",
    "round.dealer.discard_pile",
]
hidden = ["round.players.$others.hand", "round.dealer.stock_pile"]

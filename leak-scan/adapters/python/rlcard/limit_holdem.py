"""Two cards each, and five turned up from the deck."""

know = ["players.$me.hand", "players.*.in_chips", "public_cards"]
hidden = ["players.$others.hand", "dealer.deck"]

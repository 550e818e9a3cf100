"""One card each, and one turned up from the deck."""

know = ["players.$me.hand", "players.*.in_chips", "public_card"]
hidden = ["players.$others.hand", "dealer.deck"]

"""A card that is drawn and fits is played at once, in everybody's sight."""

know = ["players.$me.hand", "players.*.hand.length", "round.target.str", "round.played_cards"]
hidden = ["players.$others.hand", "dealer.deck"]

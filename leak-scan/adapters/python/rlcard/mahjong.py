"""Discards and claimed sets lie face up."""

know = ["players.$me.hand", "players.*.hand.length", "players.*.pile", "dealer.table"]
hidden = ["players.$others.hand", "dealer.deck"]
effort = 0.25

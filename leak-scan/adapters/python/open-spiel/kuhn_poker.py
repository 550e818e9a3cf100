"""Each player is dealt one card."""

know = ["chance.$me"]
hidden = ["chance.$others"]

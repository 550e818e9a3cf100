"""Two pairs hold seven tiles each. Nobody draws."""

know = ["hands.$me", "hands.*.length"]
hidden = ["hands.$others"]


## The train games: their rules in plain words

blurb-mexican-train = Build your own train from the middle double. Two to eight play, and the lowest total wins.
blurb-chicken-foot = Every double sprouts three toes. Two to eight play, and the lowest total wins.

trains-rules-deal = The table
trains-rules-deal-intro = { $seats } play, each alone, and the turn goes clockwise.
trains-rule-set = The set is { $value ->
    [double-nine] double-nine, with 55 tiles.
   *[other] double-twelve, with 91 tiles.
}
trains-rule-tiles = Each player is dealt { $value }, and the rest are the boneyard.

trains-rules-engine = The engine
trains-rules-engine-intro = Each hand starts from a double in the middle, called the engine. { $highest ->
    [0] It is the 0-0.
   *[other] The first is the { $highest }-{ $highest }, and each hand’s is one lower, down to the 0-0.
}
trains-rule-engine = { $value ->
    [aside] It is laid before the deal. The first player is drawn by lot, and moves on one seat with each hand.
   *[other] Whoever is dealt it lays it. If nobody has it, everybody draws until it turns up. { $style ->
        [chicken-foot] The next player moves first.
       *[other] Its holder moves first.
    }
}

trains-rules-turn = Your turn
trains-rules-turn-intro = Match one tile to an end. If you can play, you must. If you cannot, draw one tile, and play it if it fits. Otherwise you pass.

trains-rules-trains = Trains
trains-rules-trains-intro = Every player has a train, which starts from the engine’s number. The Mexican train is everybody’s. You may play on your own train, on the Mexican, or on any train with a marker.
trains-rule-opening = { $value ->
    [own] Your first turn is on your own train only.
    [chain] On your first turn, lay as many tiles as you like on your own train, and then stop. If somebody goes out, the rest still have that turn.
   *[other] Your first turn is like any other.
}

trains-rules-marker = The marker
trains-rules-marker-intro = When you pass, a marker goes on your train, and anybody may play there.
trains-rule-marker-off = It comes off when you play { $value ->
    [any-play] anywhere.
   *[other] on your own train.
}

trains-rules-doubles = Doubles
trains-rules-doubles-intro = A double lies across its train.
trains-rule-after-double = { $value ->
    [free] Otherwise it is like any other tile.
    [anywhere] Lay one and you move again, on any train that is open to you. { trains-rules-open-double }
   *[other] Lay one and you move again, to cover it with another tile. { trains-rules-open-double }
}
trains-rules-open-double = While a double is left open, each player must cover it before playing anywhere else, whoever owns the train. A double needs no cover once every other tile of its number is on the table.

trains-rules-arms = Arms
trains-rules-arms-intro = Every end is everybody’s.
trains-rule-arms = { $value } tiles must go on the engine before anything else is played.

trains-rules-foot = The chicken foot
trains-rules-foot-intro = A double lies across its arm. The next three tiles, whoever lays them, must go on it. They are its toes, and each is a new end. If a foot cannot be finished, the boneyard is drawn out and the hand is blocked.

trains-rules-hand = The end of a hand
trains-rules-hand-intro = A hand ends when somebody lays their last tile, or when the boneyard is empty and nobody can play. Everybody then scores the pips that they still hold.
trains-rule-out-on-double = { $value ->
    [no] A last double that is left open does not put you out.
   *[other] You may go out on a double.
}
trains-rule-double-blank = The double blank counts { $value }.

trains-rules-match = Winning the match
trains-rules-match-intro = The lowest total wins. { $style ->
    [chicken-foot] A tie is shared.
   *[other] A tie goes to more hands of zero, and then to the lowest hand above zero.
}
trains-rule-rounds = The match has { $value ->
    [1] one hand.
   *[other] { $value } hands.
}

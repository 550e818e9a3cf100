
## The train games: the table

trains-felt = Tiles in play
trains-hand-of = Hand { $hand } of { $hands }
trains-goal = lowest total wins
trains-points = Points
trains-opening = Lowest total wins{ $house ->
    [0] {""}
    [one] , one house rule
   *[other] , { $house } house rules
}
trains-engine = Engine
trains-mexican = Mexican train
trains-train = { $who ->
    [you] Your train
   *[other] { $name }'s train
}
trains-arm = Arm { $number }
trains-train-tiles = { $name }: { $count ->
    [0] no tiles yet
   *[other] { $tiles }
}
trains-marked = marker up
trains-needs-cover = Open double
trains-needs-arms = Needs { $count ->
    [one] 1 arm
   *[other] { $count } arms
}
trains-needs-toes = Needs { $count ->
    [one] 1 toe
   *[other] { $count } toes
}
trains-end = { $number } { $place }
trains-end-play = Play to the { $end }
trains-on-train = { $who ->
    [you] on your train
   *[other] on { $name }'s train
}
trains-on-own-train = on their own train
trains-on-mexican = on the Mexican train
trains-on-tile = on the { $tile }
trains-play-on-double = { $style ->
    [chicken-foot] Play on the { $tile }.
   *[other] Cover the { $tile }.
}
trains-play-again = Play again.
trains-go-on-or-stop = Go on with your train, or stop.
trains-start-own-train = Start your own train.
trains-stop = Stop

## The train games: for screen readers

trains-say-engine = The engine is the { $tile }.
trains-say-engine-laid = { actor } laid the engine, the { $tile }.
trains-say-drawn-for-engine = { $count ->
    [one] 1 tile was
   *[other] { $count } tiles were
} drawn to find the engine.
trains-say-first = { $who ->
    [you] You move first.
   *[other] { $name } moves first.
}
trains-say-play = { actor } played { $tile } { $place }, leaving { $number }.
trains-say-stop = { actor } stopped.
trains-say-counts = Tiles in hand: { $counts }.

## The train games: what is called out

trains-shout-marker-up = Marker up!
trains-why-marker-up = { trains-train } is open
trains-shout-marker-off = Marker off!
trains-why-marker-off = { trains-train } is closed
trains-shout-double = { $style ->
    [chicken-foot] Chicken foot!
   *[other] Double!
}
trains-why-double = The { $tile } needs { $style ->
    [chicken-foot] three toes
   *[other] a cover
}
trains-shout-closed = { $style ->
    [chicken-foot] Finished!
   *[other] Covered!
}
trains-why-closed = The { $tile } needs no more tiles
trains-shout-last-tile = Last tile!
trains-why-last-tile = { $who ->
    [you] You have
   *[other] { $name } has
} one left
trains-shout-block = Blocked!
trains-why-block = Nobody can play
trains-shout-tie-break = A tie!
trains-why-tie-break = It goes to more hands of zero, and then to the lowest hand above zero
trains-shared-win = { $side } share the match!

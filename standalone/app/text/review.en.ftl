review-open = Review
review-title = Review: { $style }
review-not-kept = This match is not in the history on this device.
review-player = Player { $number }
review-percent = { $n }%
review-hand = Hand { $hand }

## The replay

review-replay = Replay
review-all-up = All tiles up
review-scrub = Move
review-back = Previous move
review-forward = Next move
review-earlier-choice = Previous choice
review-later-choice = Next choice
review-whereabouts = Hand { $hand }, { $move ->
        [0] the deal
       *[other] move { $move }
    }
review-chance = Chance, all tiles known: { $side }
review-moment = This move
review-dealt = The tiles are dealt.
review-deed = { $name }: { $move }
review-play = { $tile } to the { $number }
review-play-on = { $tile } to the { $number } of the { $end }
review-lead = { $tile } to lead
review-draw = drew a tile
review-pass = passed
review-hand-over = handed the lead over
review-count = The ends make { $sum }, which scores { $points } for { $side }.
review-opening-pass = A pass on the lead: { $points } for { $side }.
review-all-pass = Everyone else passed: { $points } for { $side }.
review-retry = Try it again
review-next-mistake = Next mistake
review-return = Back to the review
review-practice = Practice: these tiles have been seen, and nothing is saved

## The grades

review-progress = Reviewing hand { $hand } of { $hands }…
review-failed = The review could not run. The first time, it needs a connection.
review-resume = Run it again
review-next = To play: { $name }
review-verdict = { $name }: { $mistakes ->
        [0] no mistakes.
        [one] one mistake.
       *[other] { $mistakes } mistakes.
    }
review-verdict-best = The best move in { $best } of { $choices } choices.
review-best = Best
review-close = Near miss
review-mistake = Mistake
review-played = Played
review-better = Best
review-minus = −{ $points } points
review-minus-chance = { $fall ->
        [one] 1 win
       *[other] { $fall } wins
    } fewer in 100
review-cost = On what the player could see, the move played gives up { $points } points on average.
review-cost-chance = On what the player could see, the move played costs { $fall ->
        [one] 1 win
       *[other] { $fall } wins
    } in 100 matches.
review-cost-none = Too small a gap to call a mistake.
review-on-chart = The chart knows the hidden tiles, and the grade does not. { $fell ->
        [yes] As they lay, this move took it from { $before } to { $after }.
       *[no] As they lay, this mistake did no harm: { $before } → { $after }.
    }
review-see-example = No simple rule decides this one. Open it to see how the hand may go.
review-cost-unclear = { $points } points behind on average: too small or too uncertain a gap to call a mistake.
review-choices = The choices
review-seat = Seat
review-figure-best = Best moves
review-figure-mistakes = Mistakes
review-figure-loss = Points given up
review-method = The hard bot grades each choice on what that player could know then, never on hidden tiles.
review-turning = Turning points
review-chart-method = These and the chart are the chance of winning with every tile known. The grades go by what the player could see, so a mistake can turn out well. A red diamond on the chart is a mistake.

## Was it the tiles?

review-luck = Was it the tiles?
review-luck-hand = Hand
review-luck-total = Total
review-luck-summary = { $luck ->
        [up] The deals favoured { $side }, by about { $dealt } points.
        [down] The deals went against { $side }, by about { $dealt } points.
       *[even] The deals were about even for { $side }.
    } { $play ->
        [up] From there, the play went { $played } points better than the tiles promised.
        [down] From there, the play went { $played } points worse than the tiles promised.
       *[even] From there, the play went much as the tiles promised.
    }
review-luck-key = Bots played each deal out 1,000 times, with the same leader. The bar is how often a side won the hand. Below it: the points it made on average → the points it really made.
review-luck-key-trains = Bots played each deal out 1,000 times, with the same leader. The bar is how often a player went out first. Below it: the points left on average → the points really left. Fewer are better.

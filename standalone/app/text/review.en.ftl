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
review-chance = Chance of winning: { $side }
review-moment = This move
review-dealt = The tiles are dealt.
review-deed = { $name }: { $move }
review-play = { $tile } to the { $number }
review-lead = { $tile } to lead
review-draw = drew a tile
review-pass = passed
review-hand-over = handed the lead over
review-count = The ends, { $sum }, make { $points } for { $side }.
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
review-minus-chance = Chance −{ $fall }
review-cost = It gave up { $points } points on average.
review-cost-chance = Your chance of winning fell { $fall ->
        [one] 1 point
       *[other] { $fall } points
    }.
review-cost-none = Too small a gap to call a mistake.
review-cost-unclear = { $points } points behind on average: too small or too uncertain a gap to call a mistake.
review-choices = The choices
review-seat = Seat
review-figure-best = Best moves
review-figure-mistakes = Mistakes
review-figure-loss = Points given up
review-method = The hard bot grades each choice on what that player could know then, never on hidden tiles.
review-turning = Turning points

review-suit = { $n ->
        [0] blanks
        [1] ones
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
       *[9] nines
    }
review-why-points = You could have scored { $n } at once.
review-why-blocked = You shut the line with { $n } of your own pips left.
review-why-no-block = You could have shut the line with { $n } of your own pips left.
review-why-partner-passed = Your partner had passed on { review-suit }.
review-why-opponent-passed = The next player ({ $name }) had passed on { review-suit }.
review-why-opponent-drew = The next player ({ $name }) had to draw on { review-suit }.
review-why-lead = You covered the { review-suit } that your partner led.
review-why-set-up = You left { $tiles } unseen tiles that score; the best move leaves { $fewer ->
        [0] none
       *[other] { $fewer }
    }.
review-why-stuck = You left yourself nothing that fits.
review-why-double = You kept the { $n }-{ $n } when you could lay it.
review-why-suit = and you hold { $tiles } more { review-suit }.
review-why-weight = You could have shed { $n } more pips.
review-why-unknown = Played out many times, that did clearly better.
review-why-more = { $tiles } of your tiles fit there; after your move, { $fewer }.
review-why-replies = Only { $fewer } of the unseen tiles fit there; after your move, { $tiles }.
review-why-last = Your move gave up the last of your { review-suit }.
review-leaves = { $tile } leaves { $rest } and { $n } open
review-leaves-one = { $tile } leaves { review-suit } at { $ends ->
        [2] both ends
       *[other] every end
    }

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

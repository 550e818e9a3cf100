learn-right = Yes!
learn-wrong = There is a better move.
learn-hint = Hint
learn-show = Show me
learn-wrong-again = Not that one.
learn-play = Play { $move }.

## Parts of the reasons

reason-suit = { $n ->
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
reason-and = { $first } and { $second }
reason-comma = { $first }, { $second }
reason-you = you
reason-partner = { $whose ->
        [yours] your partner
       *[theirs] the partner
    }
reason-stuck = { $how ->
        [pass] passed on
        [draw] had to draw on
       *[both] could not play on
    }
reason-hand-over = handing the lead over
reason-does-not = { $move } does not.
reason-plays-on = { $move } keeps the game going.
reason-fives = A multiple of five scores.
reason-threes = A multiple of five scores 1 for each five, and a multiple of three 1 for each three.
reason-duel = Here only the blocker and the next player count.
reason-lightest = Here the lightest single hand wins for its side.
reason-holding = { $exact ->
        [yes] { $pips }
       *[no] about { $pips }
    } for { $name }{ $draws ->
        [0] { $exact ->
            [yes] {""}
           *[no] {" "}({ $tiles ->
                [one] 1 tile
               *[other] { $tiles } tiles
            })
        }
       *[other] {" "}({ $tiles } tiles, after drawing { $draws })
    }
reason-unseen-pips = { $tiles ->
        [one] The one tile that the others could have has { $pips }.
       *[other] The { $tiles } tiles that the others could have add up to { $pips }.
    }

## For the better move, against the worse, and the clue that leads to the better

for-points = { $move } makes the ends { $sum }, and { $void ->
        [yes] scores nothing: it would go past the target.
       *[no] { $points ->
            [0] scores nothing.
           *[other] scores { $points }.
        }
    }
against-points = { for-points }
clue-ends = The ends now make { $sum }.
clue-points = Find the move that makes { $total }.
for-good-block = { $move } blocks, and the fewest pips win: { $ours }, against { $theirs }.
against-good-block = { $move } misses a block, where the fewest pips win: { $ours }, against { $theirs }.
clue-good-block = Block the game: leave ends that no tile fits. The fewest pips then win.
for-bad-block = { reason-plays-on }
against-bad-block = { $move } blocks, and the fewest pips win: { $ours }, against only { $theirs }.
clue-bad-block = Keep the game going. If no tile fits the ends, the fewest pips win, and those are unlikely to be yours.
for-shut-rival = { $move } forces a { $forces ->
        [draw] draw
       *[pass] pass
    }: it leaves only { $suits } for { $name }, who { reason-stuck } them.
against-shut-rival = { $move } misses the chance to leave only { $suits } for { $name }, who { reason-stuck } them.
clue-shut-rival = { $name } plays next, and { reason-stuck } { $suits }. Leave nothing else open.
for-shut-partner = { $move } leaves a number that { reason-partner } may have.
against-shut-partner = { $move } leaves only { $suits } for { reason-partner }, who { reason-stuck } them.
clue-shut-partner = Your partner is out of { $all }. Leave some other number open.
for-rival-lacks = { $move } leaves { $suits } for { $name }, who { reason-stuck } them.
against-rival-lacks = { $move } misses the chance to leave { $suits } for { $name }, who { reason-stuck } them.
clue-rival-lacks = { $name } plays next, and { reason-stuck } { $suits }. Leave { $suits } open.
for-partner-lacks = { $move } leaves no number that { reason-partner } is out of.
against-partner-lacks = { $move } leaves { $suits } for { reason-partner }, who { reason-stuck } them.
clue-partner-lacks = Your partner is out of { $all }. Leave none of those open.
for-lead = { $move } keeps open the { $suits } that { reason-partner } led.
against-lead = { $move } covers the { $suits } that { reason-partner } led.
clue-lead = Your partner led { $suits }, and may well have more. Keep that number open.
for-scorers = { $move } makes { $sum }, and leaves { $name } { $tiles ->
        [0] nothing to score with.
        [one] only one tile to score with:
       *[other] only { $tiles } tiles to score with:
    }
against-scorers = { $move } makes { $sum }, and { $name } could score with { $tiles ->
        [one] this tile:
       *[other] any of these:
    }
clue-scorers = { $name } plays next. Leave ends where { $tiles ->
        [0] no unseen tile
        [one] only one unseen tile
       *[other] only { $tiles } unseen tiles
    } would score.
for-follow-up = { for-more }
against-follow-up = { against-more }
clue-follow-up = Think of your next turn. Leave an end that you could play to yourself.
for-double = { $move } gets rid of a double while there is a place for it.
against-double = { $move } lays no double, though one fits now and may not fit again.
clue-double = Lay a double while you can: it fits only one number.
for-suit = { $move } leaves the long suit open, with { $tiles } more { $suits } in hand.
against-suit = { $move } does not leave the long suit open: { $suits }.
clue-suit = Your long suit is { $suits }. Leave that number open, and you will have tiles to play.
for-weight = { $move } gets rid of { $pips ->
        [one] 1 pip
       *[other] { $pips } pips
    }.
against-weight = { $move } gets rid of { $pips ->
        [0] no pips
        [one] only 1 pip
       *[other] only { $pips } pips
    }, and what stays in hand counts at the end.
clue-weight = The pips left in your hand count against you. Lay the heaviest tile that you can.
for-more = { $move } leaves { $tiles ->
        [one] a tile
       *[other] { $tiles } tiles
    } in hand to follow with.
against-more = { $move } leaves { $tiles ->
        [0] nothing
        [one] only one tile
       *[other] only { $tiles } tiles
    } in hand to follow with.
clue-more = Leave ends that as many of your own tiles as possible will fit.
for-replies = { $move } { $tiles ->
        [0] cannot be answered: nobody else has a tile that fits.
        [one] is harder to answer. Only this tile would do it:
       *[other] is harder to answer. Only these would do it:
    }
against-replies = { $move } is easier to answer, with { $tiles ->
        [one] this tile:
       *[other] any of these:
    }
clue-replies = Count the tiles that the others could have. Leave ends that { $tiles ->
        [0] none of them fits.
        [one] only one of them fits.
       *[other] only { $tiles } of them fit.
    }
for-last = { $move } gives up no number.
against-last = { $move } gives up a number: it is the last of the { $suits } in hand.
clue-last = Do not give up your last tile of any number, or you may be stuck on it later.
clue-then = More than one move does that.
clue-tile = Look at your { $tile }.

## Where no fact tells two moves apart

example-no-fact = No simple rule decides this one.
example-typical = Here is a typical way that the hand goes.
example-better-move = the better move
example-result = After { $move }, { $end ->
        [match] the match goes to { $name }.
        [hand] the hand goes to { $name } (points: { $own } for, { $theirs } against).
       *[nobody] nobody wins the hand (points: { $own } for, { $theirs } against).
    }
example-moves = See the moves
example-shares = The unseen tiles here are a guess. In 100 likely guesses, { $move } did better in { $ahead } and worse in { $behind }. This is a typical one where it did better.
example-draws = drew { $tiles }

## The coach

coach-title = Coach
coach-counts = What the table shows
coach-unseen = Tiles that you have not seen, of each number
coach-out-of = { $name } has none of: { $numbers }.
coach-nobody-out = Nobody is known to be out of a number.
coach-ask = What would you play?
coach-would = I would play { $move }.
coach-would-hand-over = I would hand the lead to your partner.
coach-close = It is a close call with { $move }.
coach-no-choice = Ask for a move when you have a choice to make.
coach-mistake = Are you sure?
coach-mistake-body = There is a clearly better move. Nobody has answered yours yet.
coach-take-back = Take it back
coach-play-anyway = Play it anyway
puzzles-task = Find the best move.
puzzles-also-good = That is sound too.

## Mexican Train and Chicken Foot

train-move-own = { $tile } on your own train
train-move-other = { $tile } on { $place }’s train
train-move-mexican = { $tile } on the Mexican train
train-move-tile = { $tile } on { $place }
train-move-stop = no more tiles
train-reason-another-move = Another move
train-reason-longer = { $better } leaves { $more ->
        [one] one tile
       *[other] a run of { $more } tiles
    } in hand, ready to lay. { $worse } leaves { $fewer ->
        [0] none
       *[other] { $fewer }
    }.
train-reason-marker = { $better } takes the marker off, so that nobody else can play on that train.
train-reason-another-tile = { $better } lets one more tile be laid in the same turn.
train-reason-uncovered = { $worse } is a double that must be played on, and the hand has no tile for it.
train-reason-last = { $worse } gives up the hand’s last { $number }, and the double { $number } is still to come.
train-reason-double = { $better } gets rid of a double, which fits only one number.
train-reason-weight = { $better } gets rid of { $more } points, against { $fewer }.

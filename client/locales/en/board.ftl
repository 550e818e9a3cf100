## People

you = You
friend = my friend
us = Us
them = Them
pair = { $one } & { $other }
tile-count = { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}
lacks = Out of { $numbers }
on-turn = On turn
partner = Partner
animal = { $animal ->
    [cat] Cat
    [frog] Frog
    [owl] Owl
    [parrot] Parrot
    [dog] Dog
    [rabbit] Rabbit
    [panda] Panda
   *[pig] Pig
}
emotes = Say something
sits-out = Finished

## The table

board = Dominoes table
line = Line of play
line-tiles = On the table: { $tiles }
rack = { $who ->
    [you] Your tiles
   *[other] Tiles of { $name }
}
tile = Tile { $tile }
tile-playable = Tile { $tile }, playable
end = Open { $number }, on the { $tile }
end-play = Play to the { $number } of the { $tile }
lead-here = Lead here
lead-with = Lead with the { $tile }
lead-any = Lead with any tile
lead-why = { $rule ->
    [lowest-double] It is the lowest double dealt
    [heaviest] No double was dealt, and it is the heaviest tile
   *[other] It is the highest double dealt
}
tile-drawn = just drawn
moves = Read the hand
no-moves = Nobody has played yet.
boneyard = Boneyard: { $count }
asleep = { $count ->
    [one] 1 tile
   *[other] { $count } tiles
} out of play
draw = Draw ({ $count })
pass = Pass
your-turn = Your turn
fits-no-end = The { $tile } matches no open end.
does-not-fit = That tile does not fit there.
hand-over = Let { $partner } lead
cover = Pass the phone to { $name }
show-tiles = Show my tiles
read-table = Read the table aloud
keys = Arrow keys choose, Enter picks up and plays, Escape puts back, Shift and an arrow moves a tile along the rack, E reads the table.
opening = Playing to { $target }{ $house ->
    [0] {""}
    [one] , with one house rule
   *[other] , with { $house } house rules
}
fingerprint = Fingerprint { $fingerprint }

## For screen readers

say-deal = Hand { $hand }. { $who ->
    [you] You lead.
   *[other] { $name } leads.
}
actor = { $who ->
    [you] You
   *[other] { $name }
}
say-lead = { actor } led { $tile }.
say-play = { actor } played { $tile } to the { $number }.
say-draw = { actor } drew a tile.
say-own-draw = You drew { $tile }.
say-pass = { actor } passed.
say-ends = Ends: { $ends }.
say-no-ends = The table is empty.
say-plain-end = { $number }
say-double-end = double { $number }
say-lone-double = { $number } on both sides of the double
say-scores = Score: { $scores }.
say-turn = Your turn.
say-may-hand-over = Your turn. Lead, or let your partner lead.
say-skipped = { $who ->
    [you] You have no tiles, and are skipped.
   *[other] { $name } has no tiles, and is skipped.
}
say-must-draw = Nothing fits: draw.
say-must-pass = Nothing fits: pass.

## Celebrations

capicua-word = { $capicua ->
    [capicu] capicú
    [dekabes] dekabès
    [key-tile] key tile
   *[other] capicúa
}
shout-count = { $points }!
why-count = { $side }, with ends of { $sum }
shout-opening-pass = Pase de salida! +{ $points }
why-opening-pass = { $side }: a pass on the lead
shout-all-pass = Pase corrido! +{ $points }
why-all-pass = { $side }: everybody else passed
shout-domino = { $style ->
    [fives-and-threes] Chipped out!
    [pernambuco] Batida!
   *[other] Domino!
}
why-domino = { actor } went out
shout-capicua = { sum-capicua }! +{ $points }
why-capicua = { actor } went out on either end
shout-chuchazo = Chuchazo!{ $points ->
    [0] {""}
   *[other] {" "}+{ $points }
}
why-chuchazo = { actor } went out with the double blank
shout-block = { $style ->
    [dominican] Tranque!
    [dominican-1v1] Tranque!
    [puerto-rican-200] Tranque!
    [puerto-rican-500] Tranque!
    [cuban] Tranque!
   *[other] Blocked!
}
why-block = { actor } won the block
why-nobody = Tie: nobody scores
shout-target = { $points }!
why-target = { actor } reached { $points } in play
why-no-chip = Nobody scores for a block
shout-carroca = Carroça!
why-carroca = { actor } went out with a double
shout-la-e-lo = Lá-e-lô!
why-la-e-lo = { actor } went out on either end
shout-cruzada = Cruzada!
why-cruzada = { actor } went out with a double on either end
shout-hand-over = Over to { $partner }!
why-hand-over = { actor } handed over the lead
shout-stake = Stakes up!
why-stake = This hand counts { $stake ->
    [2] double
    [3] treble
   *[other] { $stake } times
}
shout-too-many = Too many!
why-too-many = { $points } more would miss exactly { $target }
shout-sits-out = { $who ->
    [you] You are out!
   *[other] { $name } is out!
}
why-sits-out = Play goes on until { $partner } is out too
shout-wipe = { $style ->
    [martinique] Chiré!
   *[other] Back to zero!
}
why-wipe = Every side has scored, so all is wiped: { $scores }
shout-drop = Back to zero!
why-drop = A lost hand loses the score: { $scores }
shout-shutout = { $style ->
    [cuban] Pollona!
    [dominican] Lisa!
    [dominican-1v1] Lisa!
    [puerto-rican-200] Chiva!
    [puerto-rican-500] Chiva!
    [venezuelan] Zapatero!
    [jamaican] Six love!
    [martinique] Cochon!
   *[other] Shutout!
}
why-shutout = Not one point for { $sides }
you-win = { $players ->
    [one] You win the match!
   *[other] We win the match!
}
they-win = The match goes to { $side }!

## The score

score-sheet = Score sheet
goal = to { $target }
hand = Hand
total = Total
pips-left = Pips left
block-duel = { actor } blocked: { $pips } against { $next }’s { $rival }.
block-duel-you = { $name } blocked: { $pips } against your { $rival }.
block-sides = Last tile: { $name }. Pips by side: { $sides }.
block-hands = Last tile: { $name }. The lightest hand has { $pips }.
block-tie-leader = A tie, so it goes to the side that led.
block-tie-blocker = A tie, so it goes to the side that blocked.
block-tie-not-blocker = A tie, so the side that blocked loses it.
back-to = Back to
sum-hand = The hand
sum-stake = The stake
sum-void = Past { $target }, so void
sum-opponents = Opponents' pips
sum-all = All the pips
sum-difference = Pips: { $theirs } less { $ours }
sum-rounded = Rounded
sum-capicua = { $capicua ->
    [capicu] Capicú
    [dekabes] Dekabès
    [key-tile] Key tile
   *[other] Capicúa
}
sum-chuchazo = Chuchazo
sum-hand-bonus = Prize for hand { $hand }
sum-counts = Counts during play
sum-opening-pass = Pase de salida
sum-all-pass = Pase corrido
sum-reset = Back to zero
sums = How it adds up
sum-total = Total ({ $side })
next-hand = Next hand
see-table = See the table
see-result = See the result
close = Close


## Styles

blurb-all-fives = Make the ends add up to fives. Everyone for themselves, to { $target }.
blurb-dominican = Partners to { $target }, with bonuses for passes and the capicúa.
blurb-dominican-1v1 = Two players and a boneyard, to { $target }.
blurb-puerto-rican-200 = Partners to { $target }. Only the pips count.
blurb-puerto-rican-500 = Partners to { $target }, with prizes, capicú and chuchazo.
blurb-cuban = Partners to { $target } with the big set, part of it asleep.
blurb-mauritian = Partners to { $target }, without the double blank.

## The rules in plain words: a sentence for each setting

rules-table = The table
rules-lead = Who leads
rules-play = Playing
rules-play-intro = On your turn, match a tile to an open end. If you can play, you must.
rules-hand = Winning a hand
rules-hand-intro = The first to play their last tile wins the hand. If nobody can play, it is blocked.
rules-bonuses = Bonuses
rules-match = Winning the match

rule-teams = { $value ->
    [pairs] Four play, as two pairs, with partners face to face.
   *[alone] There are { $seats } players, each for themselves.
}
rule-direction = { $value ->
    [clockwise] Play goes clockwise, to your left.
   *[other] Play goes counter-clockwise, to your right.
}
rule-set = { $value ->
    [double-nine] The set is double-nine: 55 tiles.
    [double-six-27] The set is double-six without the double blank: 27 tiles.
   *[double-six] The set is double-six: 28 tiles.
}
rule-tiles = Each player takes { $value }.
rule-redeal = If anyone gets five doubles or more, the tiles are dealt again.
rule-first-lead = { $value ->
    [lot] The first leader is drawn by lot, and leads any tile.
    [lowest-double] Whoever has the lowest double opens the match with it.
    [highest-tile] Whoever has the highest double opens the match with it; with no double dealt, the heaviest tile opens.
   *[highest-double] Whoever has the highest double opens the match with it.
}
rule-next-lead = { $value ->
    [rotate] After that the lead moves on one seat each hand, with any tile.
   *[winner] After that the winner of each hand leads the next, with any tile.
}
rule-tie-lead = { $value ->
    [next] If nobody won, the lead moves on one seat.
   *[first-lead] If nobody won, the hand opens as the first did.
}
rule-stock = { $stock ->
    [0] Every tile is dealt, so if you cannot play, you knock.
   *[other] { $value ->
        [asleep] If you cannot play, you knock. Nobody draws or counts the tiles left over ({ $stock }).
        [draw] If you cannot play, draw from the boneyard until you can; once it is empty, knock.
       *[draw-live] If you cannot play, draw from the boneyard until you can; once it is empty, knock. Nobody has to draw when no tile left anywhere fits.
    }
}
rule-spinner = The first double is the spinner: once both its sides are covered, its top and bottom open too.
rule-ends = After each tile, add up the ends, with both halves of a double: a multiple of five scores at once.
rule-block = { $value ->
    [lighter-side] A block goes to the side with fewer pips in all.
    [blocker-v-next] A block is between whoever laid the last tile and the next player: fewer pips wins.
   *[lightest-hand] A block goes to the player with the fewest pips.
}
rule-block-tie = { $value ->
    [leader] A tie goes to the side that led, if it is in the tie.
    [blocker] A tie goes to the side that blocked, if it is in the tie.
   *[nobody] A tie goes to nobody.
}
rule-showdown = { $value ->
    [totals] Only each hand's total is told, never its tiles.
   *[tiles] The tiles left are turned up and counted.
}
rule-pips = { $value ->
    [all] The winner's side scores the pips left in every hand, its own too.
    [difference] The winner's side scores the opponents' pips less its own.
   *[opponents] The winner's side scores the pips left in the opponents' hands.
}
rule-round = That is rounded to the nearest five.
rule-capicua = Going out with a tile that fits every open end, and is no double, is a { capicua-word }, { $value ->
    [double] which doubles the pips.
   *[other] worth { $value }.
}
rule-capicua-ends = { $value ->
    [different] The ends must not all show the same number.
   *[any] It counts on equal ends too.
}
rule-chuchazo = Going out with the double blank is a chuchazo, worth { $value }.
rule-opening-pass = If the next player knocks on the lead (pase de salida), the leader's side scores { $value }.
rule-all-pass = If everyone else knocks on your tile and you can go on (pase corrido), your side scores { $value }.
rule-hand-bonus = The first four hands carry prizes of 100, 75, 50 and 25{ $value ->
    [domino-only] , but not when they are blocked.
   *[every-hand] , blocked or not.
}
rule-target = The match is to { $value } points.
rule-finish = { $value ->
    [at-once] The first to get there wins on the spot, even in the middle of a hand.
   *[hand-end] Scores are compared when a hand ends: the highest wins, and a tie plays another hand.
}

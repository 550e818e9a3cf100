
## Styles

blurb-all-fives = Make the ends add up to fives. Everyone for themselves, to { $target }.
blurb-dominican = Partners to { $target }, with bonuses for passes and the capicúa.
blurb-dominican-1v1 = Two players and a boneyard, to { $target }.
blurb-puerto-rican-200 = Partners to { $target }. Only the pips count.
blurb-puerto-rican-500 = Partners to { $target }, with prizes, capicú and chuchazo.
blurb-cuban = Partners to { $target } with the big set, part of it asleep.
blurb-mauritian = Partners to { $target }, without the double blank.
blurb-block = The simplest game: match the ends, or pass. To { $target }.
blurb-draw = The family game: match the ends, or draw until you can. To { $target }.
blurb-muggins = Make the ends add up to fives, on a single line. To { $target }.
blurb-fives-and-threes = The pub game: peg the fives and threes in the ends, to exactly { $target }.
blurb-venezuelan = Partners to { $target }, with the lead going round.
blurb-international = Partners to { $target }, counting every pip left.
blurb-jamaican = Partners. Win { $target } hands before they win one: six love.
blurb-cut-throat = Everyone for themselves. Win { $target } hands while somebody has none.
blurb-haitian = Partners, to { $target } in a row. A dekabès counts double.
blurb-martinique = Three players. Win { $target } hands, and leave a cochon on zero.
blurb-pernambuco = Partners to { $target }. The last tile makes a hand worth one to four.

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
    [winning-side] After that the winner of each hand leads the next, with any tile.{ $teams ->
        [pairs] {" "}Whoever may lead any tile may hand the lead to their partner instead.
       *[alone] {""}
    }
    [rotate] After that the lead moves on one seat each hand, with any tile.
   *[winner] After that the winner of each hand leads the next, with any tile.
}
rule-tie-lead = { $value ->
    [same] If nobody won, the same player leads again.
    [next] If nobody won, the lead moves on one seat.
   *[first-lead] If nobody won, the hand opens as the first did.
}
rule-stock = { $stock ->
    [0] Every tile is dealt, so if you cannot play, you pass.
   *[other] { $value ->
        [asleep] If you cannot play, you pass. Nobody draws or counts the tiles left over ({ $stock }).
        [draw] If you cannot play, draw from the boneyard until you can; once it is empty, pass.
       *[draw-live] If you cannot play, draw from the boneyard until you can; once it is empty, pass. Nobody has to draw when no tile left anywhere fits.
    }
}
rule-spinner = The first double is the spinner: once both its sides are covered, its top and bottom open too.
rule-ends = After each tile, add up the ends, with both halves of a double: { $value ->
    [fives-and-threes] score how many times five goes into that exactly, and how many times three does. So 6 and 10 score 2, and 15 scores 8.
   *[fives] a multiple of five scores at once.
}
rule-reserve = The boneyard counts as empty when { $value ->
    [single] one tile is
   *[other] two tiles are
} left in it.
rule-block = { $value ->
    [lighter-side] A block goes to the side with fewer pips in all.
    [blocker-v-next] A block is between whoever laid the last tile and the next player: fewer pips wins.
   *[lightest-hand] A block goes to the player with the fewest pips.
}
rule-block-tie = { $value ->
    [not-blocker] The side that blocked loses a tie, which goes to the other side in it if there is just one.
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
rule-round = That is rounded { $value ->
    [ten] to the nearest ten.
    [up] up to a five.
    [down] down to a five.
   *[other] to the nearest five.
}
rule-block-pips = For a block it is { $value ->
    [all] the pips left in every hand.
    [difference] the opponents' pips less its own.
   *[opponents] only the opponents' pips.
}
rule-hand-value = { $value ->
    [batida] A hand is worth 1. Going out with a double (carroça) makes it 2, on two different ends (lá-e-lô) 3, and with a double on both ends (cruzada) 4.
    [chip-out] Going out is worth 1, and nobody scores for a block.
   *[one] A hand is worth 1, however many pips are left.
}
rule-tie-stake = { $value ->
    [rising] After a hand that nobody wins the next counts double, after two treble, and so on.
   *[double] After a hand that nobody wins, the next that is won counts double.
}
rule-out = A pair goes out only when both partners have; whoever has no tiles left is skipped.
rule-capicua = Going out with a tile that fits every open end, and is no double, is a { capicua-word }, { $value ->
    [double] which doubles the hand.
   *[other] worth { $value }.
}
rule-capicua-ends = { $value ->
    [hard] The ends must differ, and every other tile that fits them must be on the table.
    [different] The ends must not all show the same number.
   *[any] It counts on equal ends too.
}
rule-chuchazo = Going out with the double blank is a chuchazo, worth { $value }.
rule-opening-pass = If the next player passes on the lead (pase de salida), the leader's side scores { $value }.
rule-opening-pass-rule = { $value ->
    [double-if-mixed] A pass on the lead pays twice if the lead is not a double.
   *[partner-plays] In pairs, a pass on the lead is paid only if the leader's partner then plays.
}
rule-all-pass = If everyone else passes on your tile and you can go on (pase corrido), your side scores { $value }.
rule-hand-bonus = The first four hands carry prizes of 100, 75, 50 and 25{ $value ->
    [domino-only] , but not when they are blocked.
   *[every-hand] , blocked or not.
}
rule-target = The match is to { $value } points.
rule-finish = { $value ->
    [exact] You must land on it exactly, which wins on the spot. Points that would take you past it do not count.
    [no-bonus-win] Scores are compared when a hand ends, and a bonus for a pass is not paid if it would get you there.
    [at-once] The first to get there wins on the spot, even in the middle of a hand.
   *[hand-end] Scores are compared when a hand ends: the highest wins, and a tie plays another hand.
}
rule-reset = { $value ->
    [losers] Whoever loses a hand goes back to zero.
    [one-all] Once every side has scored, all go back to zero and the next hand opens as the first did. After one-all, it counts double.
   *[all-scored] Once every side has scored, all go back to zero and the next hand opens as the first did.
}

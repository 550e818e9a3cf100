lobby-play = Play
lobby-continue = Continue
lobby-in-progress = In progress
lobby-new-match = New match
lobby-hand = Hand { $hand }
lobby-styles = Choose a style
lobby-region-classic = The classics
lobby-region-hispanic = The Spanish-speaking Caribbean
lobby-region-west-indies = Jamaica, Haiti and Martinique
lobby-region-world = Around the world
lobby-rules = The rules
lobby-seats = Players
lobby-level = The bots
lobby-level-random = Random
lobby-level-easy = Easy
lobby-level-normal = Normal
lobby-level-hard = Hard
lobby-with-house-rules = { $style }, house rules

lobby-my-table = My table
lobby-my-table-blurb = Any style, with the rules of your house.
lobby-my-table-kept = Changes are kept as you make them, for each style.
lobby-house-rules = House rules
lobby-base-style = Style
lobby-changed = { $count } changed
lobby-too-few-tiles = { $seats } players cannot have { $tiles } tiles each from a set of { $set }. Change “{ $rule }” or “{ $other-rule }”.
lobby-needs-chip-out = That choice of “{ $rule }” needs “{ $other-rule }” to be “{ $value }”.
lobby-reset-target = Scores can go back to zero only in a match to { $most } or less. Change “{ $other-rule }” or “{ $rule }”.
lobby-reset-ends = Scores cannot go back to zero where the ends score. Change “{ $other-rule }” or “{ $rule }”.
lobby-might-never-end = With double-nine, so few hands would score that the match might never end. Change “{ $rule }” or “{ $other-rule }”.
lobby-bad-number = “{ $rule }” takes a whole number from { $least } to { $most }.
lobby-other-number = Another number…
lobby-number = { $rule }: { $least } to { $most }
lobby-unplayable = These rules cannot be played. Choose a style to start afresh.

lobby-first-time = First time? Learn to play

rules-matching = Match a number at either end of the line. Doubles lie across it.
rules-pass = If you can play, you must. If nothing fits, pass.
rules-draw = If you can play, you must. If nothing fits, draw until something does.
rules-pips = Lay all your tiles first, and you score the pips that are left. The match is to { $target }.
rules-hands = Lay all your tiles first to win the hand. The match is to { $target }.
rules-fives = When the ends add up to 5, 10, 15 and so on, you score that much. The match is to { $target }.
rules-threes = Add up the ends, and score a point for each five or three that goes into them exactly: 9 scores 3. The match is to { $target }.
rules-all = All the rules

lobby-use-my-table = Use the rules of My table

lobby-level-master = Master
lobby-master-coming = Downloading the master bot. It is only needed once.
lobby-master-missing = The master bot could not be fetched. The first time, it needs a connection.

lobby-hand-of = Hand { $hand } of { $hands }
lobby-region-trains = Family games, for two to eight
lobby-length = Hands to play
lobby-all-hands = All { $hands }
lobby-with-hands =
    { $hands ->
        [1] { $style }, 1 hand
       *[other] { $style }, { $hands } hands
    }
lobby-too-few-doubles = Each hand starts from a double of its own, and this set has { $most }. Change “{ $rule }” or “{ $other-rule }”.

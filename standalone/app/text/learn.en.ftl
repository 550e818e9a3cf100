learn-title = Learn
learn-intro = Each lesson is a few moves that you make yourself.
learn-done = Done
learn-step = { $step } of { $steps }
learn-next = Next
learn-next-lesson = Next lesson
learn-first-match = Play a match
learn-all = All the lessons
lesson-match = Your first tiles
lesson-match-about = Match a number, pass, and win a hand.
lesson-match-1 = Match a number at an end of the line. Tap your tile that fits, and then tap that end.
lesson-match-1-done = Equal numbers touch. A double lies across the line.
lesson-match-2 = Either end will do. Find your tile that fits, and lay it.
lesson-match-2-done = If you can play, you must. The player opposite is your partner.
lesson-match-3 = None of your tiles fits either end, so you must pass.
lesson-match-3-done = Now everybody knows that you have neither of those numbers.
lesson-match-4 = The first to lay all their tiles wins the hand. Lay your last one.
lesson-match-4-done = Your side scores the pips that were left. That is all you need to play!
lesson-double = Lay your doubles
lesson-double-about = A double fits only one number.
lesson-weight = Shed weight
lesson-weight-about = What is left in your hand counts against you.
lesson-suit = Play to your long suit
lesson-suit-about = Open the number that you hold most of.
lesson-count = Count a suit
lesson-count-about = What you cannot see, somebody may hold.
lesson-pass = Read a pass
lesson-pass-about = A pass tells you what a rival lacks.
lesson-partner = Help your partner
lesson-partner-about = Two hands are playing for one score.
lesson-block = When to block
lesson-block-about = If nobody can play, the lighter tiles win.
lesson-points = Count the ends
lesson-points-about = At Fives, the ends score as you play.
lesson-guard = Leave nothing to score
lesson-guard-about = Think of what the next tile could make.
puzzles-title = Puzzles
puzzles-intro = In each one, a move is clearly best on what you can see.
puzzles-solved = { $solved } of { $all } solved
puzzles-next = Next puzzle
puzzles-number = Puzzle { $number }
puzzles-easy = Easy
puzzles-medium = Medium
puzzles-hard = Hard
puzzles-themes = By theme
puzzles-own = Your own mistakes
puzzles-own-one = From one of your matches
puzzles-own-none = Mistakes from your finished matches come back here.
puzzles-missing = There is no such puzzle on this device.
daily-title = Daily deal
daily-intro = One hand in pairs, the same for everybody today, with the same bots. Win it, by as many pips as you can.
daily-computable = The deal comes from the date, so anybody can work out every tile. It is for fun, and proves nothing.
daily-play = Play today’s hand
daily-result = See how you did
daily-result-of = See how you did on { $date }
daily-continue-of = Continue the deal of { $date }
daily-today = Go to today’s deal
daily-hard = The hard bot, in your seat
daily-ahead = { $n ->
    [one] 1 point ahead of the hard bot
   *[other] { $n } points ahead of the hard bot
}
daily-behind = { $n ->
    [one] 1 point behind the hard bot
   *[other] { $n } points behind the hard bot
}
daily-level = Level with the hard bot
daily-streak = { $n ->
    [one] 1 day in a row
   *[other] { $n } days in a row
}
daily-share = Copy the line
daily-copied = Copied. It names no tile.
daily-not-copied = This browser would not copy it. Select it and copy it yourself.
daily-tomorrow = There is a new deal tomorrow.
progress-title = Progress
progress-empty = Finish a match, and your progress begins here.
progress-working = Going through your matches: { $done } of { $all }…
progress-loss = What your choices cost
progress-loss-about = For each match, the chance of winning that a choice gave up on average. Lower is better.
progress-loss-lately = Lately: { $loss } a choice.
progress-loss-before = Before that: { $loss }.
progress-oldest = Oldest
progress-newest = Newest
progress-coached = Paler bars were played with the coach.
progress-luck = Results and luck
progress-matches = Matches won
progress-hands = Hands won
progress-promised = Hands that the tiles promised
progress-luck-about = The promise is what equal bots would have won with the same deals.
progress-mistakes = Your commonest mistake
progress-mistakes-count = { $count } of your { $all } mistakes. There is a lesson for it.
progress-no-mistakes = No kind of mistake stands out yet.

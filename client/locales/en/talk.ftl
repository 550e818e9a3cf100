
## Table talk. A topic's lines are numbered from 1, and a region may add one of its own.

talk-suit = { $number ->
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

talk-lead-1 = Let's get this started.
talk-lead-2 = Fresh hand, fresh luck.
talk-lead-3 = Follow that.
talk-lead-4 = The table is open.
talk-lead-cuba = Enough dar agua. Here we go.
talk-lead-jamaica = Mi pose. Unnu ready?
talk-lead-creole = Annou alé! Here we go.

talk-double-1 = Sideways, with style.
talk-double-2 = That one was getting heavy.
talk-double-3 = Twins! Make room.
talk-double-4 = Nobody's killing this double.
talk-double-5 = So nice I'll say it twice.
talk-double-6 = Off to bed, big fellow.
talk-double-7 = One less worry.
talk-double-hispanic = Me acuesto. Wake me later.
talk-double-brazil = Here comes the carroça.

talk-score-1 = { $points }! Write it down.
talk-score-2 = That's { $points }, thank you kindly.
talk-score-3 = Who has the pencil? { $points }.
talk-score-4 = Count it yourself: { $points }.
talk-score-5 = { $points }, and press hard.
talk-score-6 = I'll take { $points } to go.
talk-score-7 = You left { $points } lying there.
talk-score-8 = Music to my ears: { $points }.
talk-score-classic = Put { $points } on the board, please.

talk-pass-1 = Knock, knock.
talk-pass-2 = Not me. Go on.
talk-pass-3 = I'm only here to watch.
talk-pass-4 = Who shuffled these?
talk-pass-5 = My knuckles are getting sore.
talk-pass-6 = I'll sit this one out.
talk-pass-creole = Boudé. Go on without me.
talk-pass-brazil = Oxe! Nothing at all.

talk-tease-1 = Somebody get the door!
talk-tease-2 = Have a rest, { $name }.
talk-tease-3 = I'll remember that, { $name }.
talk-tease-4 = Easy on my table, { $name }.
talk-tease-5 = Nothing, { $name }? What a pity.
talk-tease-6 = Fetch the coffee while you're free.

talk-draw-1 = Off to the boneyard.
talk-draw-2 = Just doing a little shopping.
talk-draw-3 = I'm starting a collection.
talk-draw-4 = Anybody have a shovel?
talk-draw-5 = They know me by name in here.

talk-last-1 = Careful: { $name } has one left.
talk-last-2 = One tile, { $name }? Already?
talk-last-3 = Eyes on { $name }, everybody.

talk-domino-1 = Domino! Turn them over.
talk-domino-2 = Look, empty hands!
talk-domino-3 = And that's all of mine.
talk-domino-4 = Out! Start counting.
talk-domino-jamaica = Game done! Mix dem up.
talk-domino-creole = Fini! Count them up.
talk-domino-brazil = Bati! Show me those tiles.
talk-domino-classic = Domino! Wash the bones.

talk-block-1 = Locked. Let's see them.
talk-block-2 = Nobody's going anywhere.
talk-block-3 = Shut, and I lost the key.
talk-block-hispanic = Tranque! Pips on the table.

talk-capicua-1 = Capicúa! Pick an end, any end.
talk-capicua-2 = Coming and going: capicúa!

talk-chuchazo-1 = Chuchazo! Not a spot on it.
talk-chuchazo-2 = I saved the blank for dessert.

talk-win-1 = That's the match. Who's next?
talk-win-2 = Frame that score sheet.

talk-play-1 = There it goes.
talk-play-2 = Made to measure.
talk-play-3 = Chew on that.
talk-play-4 = With my compliments.
talk-play-5 = Right where it belongs.
talk-play-6 = Let's see who has one.
talk-play-7 = Hold on to your drinks.
talk-play-8 = One more for the road.
talk-play-9 = A tile laid is a tile played.
talk-play-10 = Don't thank me.
talk-play-11 = This way, please.
talk-play-12 = And the train rolls on.
talk-play-13 = Less talk, more tiles.
talk-play-14 = Signed and sealed.

talk-watch-1 = I saw that, { $name }.
talk-watch-2 = So that's how it is.
talk-watch-3 = Who taught you that, { $name }?
talk-watch-4 = Well, well, well.
talk-watch-5 = { $name } came to play.
talk-watch-6 = Mind the table, it's borrowed.
talk-watch-7 = Now it gets interesting.
talk-watch-8 = Are you sure, { $name }?
talk-watch-9 = The neighbours heard that one.
talk-watch-10 = Look at that poker face.
talk-watch-11 = { $name } is up to something.
talk-watch-12 = I'm counting, you know.
talk-watch-13 = Bold. Very bold.
talk-watch-14 = No signals, now!
talk-watch-15 = Somebody's been practising.
talk-watch-16 = No taking it back, { $name }.
talk-watch-17 = The plot thickens.
talk-watch-18 = Hm. Noted.
talk-watch-19 = All that thinking, for that?

talk-veteran-1 = I played that before you were born.
talk-veteran-2 = In my day we counted.
talk-veteran-3 = My father taught me that one.
talk-veteran-4 = Fifty years at this table.
talk-veteran-5 = Just like the summer of '74.

talk-grandmother-1 = Watch and learn, child.
talk-grandmother-2 = These hands still know the way.
talk-grandmother-3 = No hurry. The coffee's hot.
talk-grandmother-4 = I don't need glasses for that.
talk-grandmother-5 = My knee says this is the one.

talk-philosopher-1 = Slow and steady.
talk-philosopher-2 = Patience wins more than luck.
talk-philosopher-3 = Gently does it.
talk-philosopher-4 = Every tile finds its hour.
talk-philosopher-5 = The table gives, the table takes.

talk-show-off-1 = Boom. Next.
talk-show-off-2 = Somebody film this.
talk-show-off-3 = Too easy.
talk-show-off-4 = Didn't even have to look.
talk-show-off-5 = I'm just warming up.

talk-joker-1 = Grandma showed me that.
talk-joker-2 = Special delivery!
talk-joker-3 = That's going in the group chat.
talk-joker-4 = Turn the music up.
talk-joker-5 = Smooth, right?

talk-counter-1 = All part of the plan.
talk-counter-2 = Trust the process.
talk-counter-3 = That makes the count come out.
talk-counter-4 = I worked that out three tiles ago.
talk-counter-5 = Just as I calculated.

talk-forced-1 = That one was for you, { $name }.
talk-forced-2 = I knew you had none, { $name }.
talk-forced-3 = Sorry, { $name }. Not very.
talk-forced-jamaica = Pass, { $name }! Mi read yuh.

talk-killed-1 = That's the last of the { talk-suit }.
talk-killed-2 = No more { talk-suit }. Remember that.

talk-squared-1 = All { talk-suit } now. Who has one?
talk-squared-2 = Nothing but { talk-suit }!

talk-long-suit-1 = { $name } seems fond of { talk-suit }.
talk-long-suit-cuba = { $name } has a data of { talk-suit }.

talk-heavy-1 = Glad to be rid of that, { $name }?
talk-heavy-2 = There goes some weight.
talk-heavy-cuba = Botagorda! Big ones first, eh?

talk-big-count-1 = { $points }! Somebody sharpen the pencil.
talk-big-count-2 = { $points } in one go. Breathe, everybody.
talk-big-count-3 = Make room on the paper: { $points }!

talk-their-count-1 = { $points }? Who left that open?
talk-their-count-2 = Fine, write down the { $points }.
talk-their-count-3 = I'll want those { $points } back, { $name }.

talk-opening-pass-1 = On the very first tile!

talk-all-pass-1 = All the way round the table!
talk-all-pass-2 = Nobody? Nobody at all?

talk-beaten-1 = Well, turn them over.
talk-beaten-2 = And I had such plans.

talk-shutout-1 = Not one point. Frame it!
talk-shutout-cuba = Pollona! Tell the whole block.
talk-shutout-jamaica = Six love! Get up from mi table.

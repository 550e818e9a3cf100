
## Table talk. A topic's lines are numbered from 1, and the languages need not say the same thing.

talk-lead-1 = Let's get this started.
talk-lead-2 = Fresh hand, fresh luck.
talk-lead-3 = Follow that.
talk-lead-4 = The table is open.

talk-double-1 = Sideways, with style.
talk-double-2 = That one was getting heavy.
talk-double-3 = Twins! Make room.
talk-double-4 = Nobody's killing this double.
talk-double-5 = So nice I'll say it twice.
talk-double-6 = Off to bed, big fellow.
talk-double-7 = One less worry.

talk-score-1 = { $points }! Write it down.
talk-score-2 = That's { $points }, thank you kindly.
talk-score-3 = Who has the pencil? { $points }.
talk-score-4 = Count it yourself: { $points }.
talk-score-5 = { $points }, and press hard.
talk-score-6 = I'll take { $points } to go.
talk-score-7 = You left { $points } lying there.
talk-score-8 = Music to my ears: { $points }.

talk-pass-1 = Knock, knock.
talk-pass-2 = Not me. Go on.
talk-pass-3 = I'm only here to watch.
talk-pass-4 = Who shuffled these?
talk-pass-5 = My knuckles are getting sore.
talk-pass-6 = I'll sit this one out.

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
talk-last-4 = { $name } is at the door.

talk-domino-1 = Domino! Turn them over.
talk-domino-2 = Look, empty hands!
talk-domino-3 = And that's all of mine.
talk-domino-4 = Out! Start counting.

talk-block-1 = Locked. Let's see them.
talk-block-2 = Nobody's going anywhere.
talk-block-3 = Shut, and I lost the key.

talk-capicua-1 = Capicúa! Pick an end, any end.
talk-capicua-2 = Coming and going: capicúa!

talk-chuchazo-1 = Chuchazo! Not a spot on it.
talk-chuchazo-2 = I saved the blank for dessert.

talk-win-1 = That's the match. Who's next?
talk-win-2 = Frame that score sheet.

talk-old-1 = Slow and steady.
talk-old-2 = I played that before you were born.
talk-old-3 = Watch and learn, child.
talk-old-4 = In my day we counted.
talk-old-5 = These hands still know the way.
talk-old-6 = No hurry. The coffee's hot.
talk-old-7 = My father taught me that one.
talk-old-8 = Fifty years at this table.
talk-old-9 = I don't need glasses for that.
talk-old-10 = Patience wins more than luck.
talk-old-11 = Old broom, clean corners.
talk-old-12 = Just like the summer of '74.
talk-old-13 = My knee says this is the one.
talk-old-14 = Gently does it.

talk-young-1 = Boom. Next.
talk-young-2 = Somebody film this.
talk-young-3 = Too easy.
talk-young-4 = Grandma showed me that.
talk-young-5 = All part of the plan.
talk-young-6 = Keep up, people.
talk-young-7 = Didn't even have to look.
talk-young-8 = Special delivery!
talk-young-9 = That's going in the group chat.
talk-young-10 = I'm just warming up.
talk-young-11 = Turn the music up.
talk-young-12 = Trust the process.
talk-young-13 = New school, same table.
talk-young-14 = Smooth, right?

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
talk-watch-20 = Nice wrist, { $name }.

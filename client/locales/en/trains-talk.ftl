
## The train games: table talk

talk-marker-up-1 = All aboard. My train is open.
talk-marker-up-2 = Be gentle with my train.
talk-marker-up-3 = And I had it all planned.
talk-marker-up-4 = We apologise for the delay.

talk-open-train-1 = Save me a seat, { $name }.
talk-open-train-2 = Out of coal, { $name }?
talk-open-train-3 = I have just the tile for that.

talk-marker-off-1 = Everybody off my train.
talk-marker-off-2 = Back on the rails.
talk-marker-off-3 = Mind the closing doors.

talk-borrowed-1 = Have you got a ticket, { $name }?
talk-borrowed-2 = That was not my route.
talk-borrowed-3 = Wipe your feet, { $name }.

talk-mexican-1 = The Mexican is leaving!
talk-mexican-2 = Room for everybody on this one.

talk-cover-1 = Covered. Carry on.
talk-cover-2 = The line is clear again.
talk-cover-3 = You can thank me later.

talk-foot-1 = Chicken foot! Toes, please.
talk-foot-2 = Cluck, cluck. Three of these.
talk-foot-3 = Start scratching, everybody.

talk-last-toe-1 = Now that bird can walk.
talk-last-toe-2 = And that's the little toe.

online-title = With friends
online-your-tables = Your tables
online-back-to-match = Back to your match
online-invited = Were you invited?
online-code = The table's code
online-code-too-long = A table's code has six characters. You will be asked for a longer code or a recovery key at the table.
online-find = Find the table
online-open = Open a table
online-name = Your name
online-table = Table { $code }
online-sit-down = Sit down
online-watch = Watch
online-no-open-seat = Every seat is filled. You can wait your turn, or just watch.

online-invite = Invite your friends
online-share = Share the link
online-copy = Copy the link
online-seats = Seats
online-team = Team { $number }
online-team-name = Name of team { $number }
online-open-seat = Open seat
online-host = Host
online-sit-at = Sit in seat { $number }
online-other-team = Move { $name } to the other team
online-next-seat = Move { $name } to the next seat
online-who-plays = Who plays seat { $number }
online-for-a-friend = A friend
online-bot = Bot: { $level }
online-watching = Watching: { $names }
online-stand = Give up my seat and watch
online-leave = Leave this table for good
online-next-deal = A seat that you take during a match is yours from the next deal.
online-claimed = Next: { $name }
online-dropped = Offline
online-away = Away
online-bot-stands-in = Bot plays
online-change-rules = Change the rules
online-keep-rules = Play by these rules
online-results = Past matches
online-start = Deal
online-start-with-bots = Add bots and deal
online-host-starts = The host deals when everybody is here.
online-deal-now = Deal without waiting
online-host-can-deal = { $name } can deal without waiting.
online-host-dropped = { $name } is offline. In { $seconds } s somebody else can deal.
online-shuffling = Shuffling…
online-shuffle-dropped = { $name } is offline. The deal goes ahead in { $seconds } s.
online-shuffle-silent = No answer from { $name }. The deal goes ahead in { $seconds } s.
online-stop-waiting = Stop waiting
online-withheld = The shuffle was started again with a new secret: seat { $seats } did not finish it.
online-reshuffled = The last shuffle was thrown away, and this one has a new secret.
online-waiting-for = Waiting for { $names }
online-to-lobby = Seats and rules

online-emote-wave = Hello!
online-emote-clap = Well played!
online-emote-laugh = Ha ha!
online-emote-wow = No way!
online-emote-think = Let me think
online-emote-cry = Ouch!
online-emote-fire = On fire!
online-emote-coffee = Coffee break

online-connecting = Connecting…
online-reconnecting = Connection lost. Reconnecting…
online-unsent = Connected again. Your last tap may have been lost.
online-retry = Try again
online-play-here = Play in this window
online-unreachable = The server cannot be reached. Check your connection and try again.
online-no-rooms = No server for tables is answering at this address. You can still play against bots.
online-gone = There is no table with this code. It may be mistyped, or its host may have deleted it.
online-no-place = This table does not know your place: it was moved to another device, released or removed, or you left.
online-come-in-again = Come in again
online-forget = Forget this table
online-replaced = You have this table open in other windows.
online-room-full = This table is full, and so is the room to watch it.
online-server-full = The server is full. Try again in a while.
online-too-fast = Not so fast. Wait a moment.
online-password = The server's password
online-password-reason = Opening a table here needs a password. Ask whoever runs this server. Those you invite will not need it.
online-bad-password = That is not the password. Check it, and try again.
online-too-many-guesses = Too many wrong codes or passwords. Wait a minute, then try again.
online-bad-name = Type a name, so that the others know who you are.
online-seat-taken = Somebody has just taken that seat.
online-queue-first = The free seats are for those ahead of you in line.
online-seats-open = Every seat must be filled, with a person in at least one.
online-not-stored = The server could not save that, so it did not happen. Try again.
online-refused = That cannot be done just now.

online-qr = The link as a QR code

online-table-name = The table's name
online-usual-name = { $name }'s table
online-our-table = Our table
online-your-turn = Your turn
online-whose-turn = { $name } is to play
online-between-matches = Between matches
online-unanswered = The server is not answering. Check your connection. This page will keep trying.
online-name-taken = Somebody at this table already has that name. Choose another or, if it is you, get a code from your other device or from the host.
online-not-host = Only the host or the owner can do that.
online-somebody-must-sit = A match needs a person in at least one seat. Tap a seat to take it.
online-next-match = Next: { $rules }, { $sides }.
online-against = against
online-queue = Wait for a seat
online-queue-is = Next in line: { $names }
online-only-watch = Leave the line
online-you-watch = You are watching.
online-in-line = { $ahead ->
    [0] You are watching, and next in line.
   *[other] You are watching, with { $ahead } ahead of you in line.
}
online-from-next-deal = You are watching. You play from the next deal.
online-stand-question = The others will be told. If a match is on, a bot takes your tiles.
online-leave-question = You will lose your place here, and the others will be told.
online-dropped-wait = { $name } is offline. A bot plays in { $seconds } s.
online-stand-in = Let it play now
online-your-clock = You have { $seconds } s
online-clock-of = { $name } has { $seconds } s
online-bot-played = A bot played for you while you were away.
online-your-place = Your place
online-transfer = Move to another device
online-transfer-how = Scan this with the other device, or open the invitation there and type the code. It works once, for { $minutes } min. Whoever has it gets your seat and your tiles.
online-have-a-seat = I already have a seat here
online-have-a-seat-how = On your other device, open Your place and then Move to another device. If it is lost, ask the host for a code, or use your recovery key.
online-transfer-code = Your code or recovery key
online-transfer-here = Move my seat here
online-transfer-replaces = This browser already has a place at this table, which it will lose.
online-bad-transfer = That code is wrong, used or too old. Check it, or ask for a new one.
online-moved = Your seat has moved to your other device.
online-release = Lost their device?
online-release-question = Release { $name }'s place? You get a code that moves it to their new device, where they see no tile until the next deal. Everybody is told.
online-settings = Table settings
online-winners-stay = Winners stay
online-quiet-hands = No talk during a match
online-hide-lacks = Hide the numbers that players are out of
online-clock = Time for a move
online-clock-seconds = { $seconds ->
    [0] Off
   *[other] { $seconds } s
}
online-clock-is = { $seconds } seconds for a move, and then a bot makes it
online-table-language = The invitation's language
online-delete = Delete this table
online-delete-question = The table, its standings and all its matches will be gone for everybody, for good.
online-stop = Stop the match
online-stop-explained = Either way the match stays in the table's history, and all its tiles are shown. An offer lasts until this hand ends.
online-concede = Concede
online-concede-question = Your side will lose this match. A partner who is here must agree.
online-call-off = Call it off
online-call-off-question = Nobody will win or lose. Every seated person must agree.
online-offer-made = You have offered it. The others must agree.
online-offers-concede = For conceding: { $names }
online-offers-call-off = For calling it off: { $names }
online-agree = Agree
online-take-back = Take it back
online-talk = Talk
online-message = Message
online-send = Send
online-mute = Mute somebody
online-mute-person = Mute { $name }
online-chat-closed = At this table nobody talks during a match.
online-standings = Standings
online-people = Player
online-pairs = Pair
online-wins = Won
online-matches = Played
online-rivals = Head to head
online-streak = { $count } in a row
online-best-streak = best run { $count }
online-shutouts = { $count ->
    [one] 1 shutout
   *[other] { $count } shutouts
}
online-by-a-bot = { $count } finished by a bot
online-standings-explained = A match counts for the person who made most of a seat's moves, and a win only if they made half or more. One that was called off counts for nobody.
online-match = Match { $number }
online-won-by = Won by { $names }, { $scores }
online-won-by-concession = Won by { $winners }. Conceded by { $names }, at { $scores }.
online-conceded-by = Conceded by { $names }, at { $scores }. Nobody won.
online-you-won = You won!
online-called-off = Called off, at { $scores }
online-bot-finished = A bot finished for { $names }.
online-still-at-table = You are still at the table.
online-match-is-on = Your match is on: back to the table
online-next-match-is-on = The next match is on: go and watch
online-table-waits = They are ready to play again: back to the table
online-notice-moved = { $name } moved to another device.
online-notice-released = The host released { $name }'s place.
online-notice-returned = { $name } is back, on a new device.
online-notice-stood = { $who ->
    [you] You gave up your seat.
   *[other] { $name } gave up their seat.
}
online-notice-left = { $name } left the table.
online-notice-unseated = { $who ->
    [you] The table was changed, and you are now watching.
   *[other] { $name } is now watching.
}
online-notice-rotated = { $who ->
    [you] You go to the back of the line.
   *[other] { $name } goes to the back of the line.
}
online-notice-seated = { $who ->
    [you] You have a seat.
   *[other] { $name } sits down.
}
online-notice-timed-out = { $who ->
    [you] Your time ran out, and a bot moves for you.
   *[other] Time is up: a bot moves for { $name }.
}
online-notice-admitted = { $who ->
    [you] You were let in: you are a member.
   *[other] { $name } was let in.
}
online-notice-removed = { $name } was removed from the table.
online-notice-made-owner = { $who ->
    [you] The table is yours. Its recovery key is in Your place.
   *[other] The table is { $name }'s now.
}

online-everybody = People
online-owner = Owner
online-guest = Guest
online-guest-name = { $name } (guest)
online-guest-here = { $name } is a guest. Do you know them?
online-let-in = Let in
online-not-now = Not now
online-guest-only-watches = As a guest, you can only watch until a member is here.
online-waiting-for-a-member = Waiting for a member
online-guests-explained = Whoever comes after the first match is a guest, and can sit down only while a member is here. Letting them in makes them a member.
online-not-member = Only a member of this table can do that.
online-remove = Remove
online-remove-question = { $name } will lose their place here, and can come back only as a guest. Everybody is told.
online-hand-over = Make owner
online-hand-over-question = The table will be { $name }'s, and only they can give it back. Your recovery key will stop working.
online-owner-leave-question = You will lose your place here, and the table will belong to the next member, if there is one.
online-released = Waiting for a new device
online-release-code = A code for { $name }
online-release-how = Send this to { $name } alone: whoever has it gets the place. It works once, for { $hours } h.
online-have-a-code = I have a code or a key
online-not-copied = This browser would not copy it. Select it and copy it yourself.

online-key = Recovery key
online-key-why = Not for your friends: with the table's code, { $code }, it gets you this table back if you lose this device. Keep both somewhere else.
online-key-share = Send to myself
online-key-copy = Copy the key
online-key-kept = I have kept it
online-key-elsewhere = This device does not have the table's key.
online-key-when-new = Make a new one if you have lost it, or a device that had it.
online-key-new = Make a new key
online-key-new-question = The old key will stop working.

online-paused = The match is paused.
online-call-off-paused-question = Its players are away, and will not be able to finish it. Nobody will win or lose.
online-concede-alone-question = You will lose this match. It ends once the other people agree.
online-concedes = { $count ->
    [1] { $names } concedes.
   *[other] { $names } concede.
}
online-end-here-ask = End the match here?
online-end-here-question = Whoever conceded will lose, and nobody will win. Everybody who is still playing must agree.
online-level-busy = The server is too busy for hard or master bots. Pick an easier one, or try later.

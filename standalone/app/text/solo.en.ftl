solo-again = Play again
solo-replace-title = A match is in progress
solo-replace = Starting a new one abandons your unfinished match ({ $style }).
solo-replace-yes = Start a new one
solo-replace-no = Go back to it

solo-company = Who plays
solo-rivals = Your rivals
solo-partner = Your partner
solo-pass-phone = Pass the phone
solo-pass-phone-hint = Give any seat to a person. Each one’s tiles are covered between turns.
solo-pass-phone-pairs = In pairs, 1 plays with 3, and 2 with 4.
solo-is-person = Player { $number } is a person
solo-guest-name = Name of player { $number }
solo-guest-face = Face of player { $number }
solo-people = { $count } people

solo-hand-ended = This hand is over. Here is what you knew as its last move was made.

coach-would-stop = I would stop here, and keep the rest.

solo-again = Play again
solo-replace-title = A match is in progress
solo-replace = Starting a new one abandons your unfinished match ({ $style }).
solo-replace-yes = Start a new one
solo-replace-no = Go back to it

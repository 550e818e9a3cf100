review-link-damaged = This link is damaged or was cut short, so the match cannot be opened. Ask for it again, and copy the whole of it.
review-link-newer = This link comes from a newer version of the game. Reload the page while online, then open it again.
review-share = Share this match
review-share-hint = The whole match is inside the link, names included. Nothing is sent to a server.
review-link = Link to this match
review-copy = Copy the link
review-copied = Link copied.
review-not-copied = This browser would not copy it. Select the link above and copy it yourself.
review-export = Save the record
review-import = Open a record file
review-file-large = This file is too large. The limit is 1 MB and { $n } records.
review-file-damaged = { $count ->
        [1] This file
       *[other] Record { $number }
    } is damaged{ $hand ->
        [0] , or is not the record of a match
       *[other] {" "}in hand { $hand }
    }{ $move ->
        [0] {""}
       *[other] , at move { $move }
    }.
review-file-newer = { $count ->
        [1] This file
       *[other] Record { $number }
    } comes from a newer version of the game.
review-file-not-text = This file is not UTF-8 text. Save it as UTF-8, and open it again.
review-file-detail = The cause, for a programmer
review-too-long = This match is too long for a link. Share its record instead.

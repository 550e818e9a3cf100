backup-title = Backup
backup-hint = One file holds your matches, history, tables and preferences. It also holds your seats at friends’ tables, so keep it to yourself. Restoring adds to what is here.
backup-save = Save a backup
backup-restore = Restore a backup
backup-taken = Taken: { $list }.
backup-copied = Played differently here, so both are kept: { $list }.
backup-behind = Left in the file, because this browser is further on: { $list }.
backup-left = Left in the file, because this browser has its own: { $list }.
backup-nothing = Everything in this backup was here already.
backup-matches = { $count ->
        [one] 1 finished match
       *[other] { $count } finished matches
    }
backup-unfinished = { $count ->
        [one] 1 unfinished match
       *[other] { $count } unfinished matches
    }
backup-papers = { $count ->
        [one] 1 score paper
       *[other] { $count } score papers
    }
backup-days = { $count ->
        [one] 1 daily deal
       *[other] { $count } daily deals
    }
backup-seats = { $count ->
        [one] 1 seat with friends
       *[other] { $count } seats with friends
    }
backup-solved = { $count ->
        [one] 1 lesson or puzzle
       *[other] { $count } lessons and puzzles
    }
backup-preferences = some preferences
backup-tables = { $count ->
        [one] 1 set of house rules
       *[other] { $count } sets of house rules
    }
backup-others = { $count ->
        [one] 1 other item
       *[other] { $count } other items
    }
backup-match-ended = A match that was in progress here had been finished in the backup, so it has ended.
backup-match-later = Each style has one match in progress. To take the backup’s, restore it again when the one here has ended.
backup-seat-later = If a seat here has stopped working, choose Forget this table and restore again.
backup-copy = From a backup, where it went differently
backup-damaged = This file is damaged, or is not a backup. Nothing was changed.
backup-newer = This backup comes from a newer version of the game. Nothing was changed.
backup-incomplete = This backup may lack your finished matches, because this browser could not read all that it has saved. Keep any earlier backup, and try again later.
backup-unavailable = This browser could not read all that it has saved. Nothing was changed. Try again later.
backup-large = This file is over the limit of 200 MB. Nothing was changed.
backup-offer = Keep my games
backup-why = This browser has not promised to keep your games, and may clear them if it runs short of room. Installing the game from the browser’s menu usually makes it keep them. A backup always does.
backup-why-safari = Safari clears a site’s games after seven days without a visit. To keep yours, save a backup, tap Share and then Add to Home Screen. The app starts empty there: restore the backup from its History.
backup-why-mac = Safari clears a site’s games after seven days without a visit. To keep yours, save a backup. On macOS 14 or later, you can then choose Add to Dock from the File menu. The app starts empty there: restore the backup from its History.

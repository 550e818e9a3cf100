backup-title = Backup
backup-hint = One file holds your matches, history, tables and preferences. It also holds your seats at friends’ tables, so keep it to yourself. Restoring adds to what is here.
backup-save = Save a backup
backup-restore = Restore a backup
backup-restored = Restored. { $count ->
        [0] Every finished match in it was here already.
        [one] 1 match has joined the history.
       *[other] { $count } matches have joined the history.
    }
backup-left = Its unfinished match was left in the file, because another is in progress here. Restore it again when that one has ended.
backup-damaged = This file is damaged, or is not a backup. Nothing was changed.
backup-newer = This backup comes from a newer version of the game. Nothing was changed.
backup-large = This file is over the limit of 200 MB. Nothing was changed.
backup-offer = Keep my games
backup-why = This browser has not promised to keep your games, and may clear them if it runs short of room. Installing the game from the browser’s menu usually makes it keep them. A backup always does.
backup-why-safari = Safari clears a site’s games after seven days without a visit. To keep yours, save a backup, tap Share and then Add to Home Screen. The app starts empty there: restore the backup from its History.

history-title = History
history-empty = No finished matches yet. Each one you finish is kept here, on this device.
history-more = Show older matches
history-won = Won
history-lost = Lost
history-pair = { $first } & { $second }
history-review = Review
history-damaged = This match is damaged: its moves cannot be played again.
history-disputed = The fair-play check fails for this match.
history-remove = Delete this match
history-remove-warning = It will be gone from your history for good.
history-remove-yes = Delete it

history-unfinished = This record stops before the match has ended.
history-altered = This record has been altered: its secret does not give its fingerprint and its deals.

history-coached = With the coach

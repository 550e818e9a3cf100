fair-title = Fair play
fair-explained = One secret number shuffles every hand of this match. This is its fingerprint, taken before the deal. Nobody can change the tiles without changing it.
fair-local = Against bots, the secret is on your own device, where someone determined could look it up. The bots never see it, or your tiles.
fair-remote = The server keeps the secret until the match ends. Each player’s browser adds to the shuffle after the fingerprint is taken, so not even the server can pick a deal.
fair-kept = The full fingerprint, kept by this browser from before the deal
fair-not-yet = When the match ends, you can see the secret and check it here.
fair-check = Check
fair-passed = The deal was fair. The secret gives the fingerprint this browser kept, and every tile you were dealt and drew.
fair-failed = The check failed. This secret does not account for the match you played.
fair-secret = The secret
fair-given = The fingerprint that this secret gives
fair-commitment =
    { $holds ->
        [true] The two fingerprints are the same, all 64 digits.
       *[false] The two fingerprints are different.
    }
fair-contribution =
    { $holds ->
        [true] What your browser added went into the shuffle.
       *[false] What your browser added was left out of the shuffle.
    }
fair-moves =
    { $holds ->
        [true] Everyone’s moves fit the tiles that the secret gives them.
       *[false] Some moves do not fit the tiles that the secret gives.
    }
fair-hand =
    { $holds ->
        [true] Hand { $hand }: the secret gives your tiles.
       *[false] Hand { $hand }: the secret does not give your tiles.
    }
fair-dealt = You were dealt
fair-drawn = You drew

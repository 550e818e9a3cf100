fair-title = Fair play
fair-explained = One secret number shuffles every hand of this match. This is its fingerprint. Nobody can change the secret and keep the 64 digits below.
fair-local = Against bots, the secret is on your own device, where someone determined could look it up. The bots never see it, or your tiles.
fair-remote = The server keeps the secret until the match ends, so whoever runs it could look at the tiles. Each player’s browser adds to the shuffle, and the check tells you whether anybody could have picked the deal.
fair-kept = The full fingerprint, as this browser first saw it
fair-not-yet = When the match ends, you can see the secret and check it here.
fair-check = Check
fair-verdict =
    { $holds ->
        [true] The deal was fair. Nobody could pick it, and the secret gives the very match that you played.
        [unproven] The secret gives the tiles that you saw. But this browser cannot tell that nobody picked the deal.
       *[false] The check failed. This secret and record do not account for the match you played.
    }
fair-secret = The secret
fair-given = The fingerprint that this secret gives
fair-commitment =
    { $holds ->
        [true] The two fingerprints are the same, all 64 digits.
       *[false] The two fingerprints are different.
    }
fair-sealed = Everyone’s part of the shuffle was fixed before your browser gave its own, and all were used as promised.
fair-no-part = Your browser added nothing to the shuffle: you were not in a seat, or not connected, when it was made.
fair-unsealed = Your browser gave its part of the shuffle before the other parts were fixed.
fair-other-seat = You played in another seat than the one that you had for the shuffle.
fair-repeated = The shuffle before this one was thrown away after your browser gave its part, so the server could have seen it first.
fair-broken = The shuffle was not made from the parts that were promised.
fair-as-seen =
    { $holds ->
        [true] The record has every move and score just as you saw them.
       *[false] The record is not the match that you saw.
    }
fair-moves =
    { $holds ->
        [true] The record is a whole match, played with the tiles that the secret gives.
       *[false] The record is not a whole match played with the tiles that the secret gives.
    }
fair-hand =
    { $holds ->
        [true] Hand { $hand }: the secret gives your tiles.
       *[false] Hand { $hand }: the secret does not give your tiles.
    }
fair-dealt = You were dealt
fair-drawn = You drew

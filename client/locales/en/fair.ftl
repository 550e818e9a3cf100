fair-local = Against bots, the secret is on your own device, where someone determined could look it up. The bots never see it, or your tiles.
fair-remote = The server keeps the secret until the match ends, so whoever runs it could look at the tiles. Each player’s browser adds to the shuffle, and the check tells you whether anybody could have picked the deal.
fair-verdict =
    { $holds ->
        [true] The deal was fair. Nobody could pick it, and the secret gives the very match that you played.
        [unproven] The secret gives the tiles that you saw. But this browser cannot tell that nobody picked the deal.
       *[false] The check failed. This secret and record do not account for the match you played.
    }
fair-commitment =
    { $holds ->
        [true] The two fingerprints are the same, all 64 digits.
       *[false] The two fingerprints are different.
    }
fair-sealed = Everyone’s part of the shuffle was fixed before your browser gave its own, and all were used as promised.
fair-no-part = Your browser added nothing to the shuffle: you were not in a seat, or not connected, when it was made.
fair-unsealed = Your browser gave its part of the shuffle before the other parts were fixed.
fair-other-seat = You played in another seat than the one that you had for the shuffle.
fair-discarded =
    { $deals ->
        [one] Your browser gave its part to one earlier deal that you did not play to the end, so the server could have seen it first and thrown it away.
       *[other] Your browser gave its part to { $deals } earlier deals that you did not play to the end, so the server could have seen them first and thrown them away.
    }
fair-stopped = The match was stopped before its end, and this browser has only the server’s word for why.
fair-broken = The shuffle was not made from the parts that were promised.
fair-as-seen =
    { $holds ->
        [true] The record has every move and score just as you saw them.
       *[false] The record is not the match that you saw.
    }
fair-moves =
    { $holds ->
        [true] The record runs to where the match ended, with the tiles that the secret gives.
       *[false] The record does not run to where the match ended with the tiles that the secret gives.
    }
fair-hand =
    { $holds ->
        [true] Hand { $hand }: the secret gives your tiles.
       *[false] Hand { $hand }: the secret does not give your tiles.
    }
fair-hosted = The host keeps the secret until the match ends, so whoever runs it could look at the tiles. The check tells you whether any deal or move was changed afterwards.
fair-host-alone = The host made the secret by itself, so it could have chosen among deals before the match began.

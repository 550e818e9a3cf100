fair-title = Fair play
fair-explained = One secret number shuffles every hand of this match. This is its fingerprint. Nobody can change the secret and keep the 64 digits below.
fair-kept = The full fingerprint, as this browser first saw it
fair-not-yet = When the match ends, you can see the secret and check it here.
fair-check = Check
fair-secret = The secret
fair-given = The fingerprint that this secret gives
fair-dealt = You were dealt
fair-drawn = You drew

fair-fingerprint = Fingerprint { $code }

fair-seen-late = { $moves ->
    [one] This browser first saw it after one move had been played.
   *[other] This browser first saw it after { $moves } moves had been played.
}

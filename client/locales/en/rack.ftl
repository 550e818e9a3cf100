## The rack in which a large hand is arranged. A run is a group of tiles with a gap before it.

rack-starts-run = starts run { $run }
rack-flipped = Flipped to { $tile }.
rack-moved = { $tile } is tile { $place } of run { $run }.
rack-split = Split or join runs
rack-splitting = Tap a tile to open or close a gap before it.
rack-longest = Longest train
rack-undo = Undo
rack-undone = Your tiles are back as they were.
rack-chain = { $count ->
    [0] No tile of yours has the number { $from }.
    [1] Longest train from { $from }: 1 tile, { $spare } spare.
   *[other] Longest train from { $from }: { $count } tiles, { $spare } spare.
}
rack-keys = On a tile, F flips it, S splits or joins runs there, and Shift with the up or down arrow sends it to another run.
rack-longest-key = L lays out your longest train.

## The rack in which a large hand is arranged. A run is a group of tiles with a gap before it.

rack-starts-run = commence le groupe { $run }
rack-flipped = Retourné : { $tile }.
rack-moved = { $tile } est le domino { $place } du groupe { $run }.
rack-split = Séparer ou réunir des groupes
rack-splitting = Touche un domino pour ouvrir ou fermer un espace avant lui.
rack-longest = Plus long train
rack-undo = Annuler
rack-undone = Tes dominos sont rangés comme avant.
rack-chain = { $count ->
    [0] Aucun de tes dominos ne porte le { $from }.
    [1] Plus long train depuis le { $from } : 1 domino, et { $spare } de côté.
   *[other] Plus long train depuis le { $from } : { $count } dominos, et { $spare } de côté.
}
rack-keys = Sur un domino, F le retourne, S sépare ou réunit les groupes à cet endroit, et Maj avec la flèche du haut ou du bas l’envoie dans un autre groupe.
rack-longest-key = L forme ton plus long train.
